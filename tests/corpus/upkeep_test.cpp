#include "corpus/corpus.h"
#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

TEST(Import, StoresEachProperPuzzleOnceAndGoesOnPastTheRest) {
  const Workbench bench;
  const auto line = [](const char* givens, const char* more = "") {
    return cat(R"({"kind":"futoshiki","size":4,"less":[],"givens":)", givens, more, "}\n");
  };
  const std::string proper =
      line("[[0,2,3,4],[2,1,4,3],[3,4,1,2],[4,3,2,1]]", R"(,"level":"extreme","note":"'; 1.10")");
  const std::string mirrored = line("[[4,3,2,0],[3,4,1,2],[2,1,4,3],[1,2,3,4]]");
  const std::string open = line("[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]");

  const Finished first = bench.attempt("corpus import @a.db", open + proper + mirrored);
  EXPECT_EQ(first.status, 1);
  EXPECT_THAT(first.err, HasSubstr(":1: the puzzle has several solutions"));
  EXPECT_THAT(first.err, HasSubstr("1 duplicate, 1 rejected"));
  EXPECT_EQ(bench.exported("a.db"), bench.output("grade --format jsonl", proper));

  EXPECT_EQ(bench.attempt("corpus import @a.db --near-misses", line("7") + open).status, 2);
  EXPECT_EQ(bench.exported("a.db"), bench.attempt("grade --format jsonl", proper + open).out);
}

TEST(Check, FindsEachKindOfWrongRecord) {
  const Workbench bench;
  bench.output("generate futoshiki --size 5 --level easy --count 5 --seed 1 --corpus @good.db");
  EXPECT_THAT(bench.output("corpus check @good.db"), HasSubstr("5 records, all right"));
  for (const auto& [change, complaint] :
       {std::pair{"level = 'hard'", "its grade should be easy"},
        {"score = score + 0.01", "its grade should be"},
        {"techniques = '{}'", "its techniques should be"},
        {"solution = (SELECT solution FROM puzzles WHERE number = 1)", "breaks a rule"},
        {"solution = '[['", "is not JSON"},
        {"solutions = 0", "it has 1 solution, not 0"},
        {"puzzle = json_set(puzzle, '$.less', json('[]'))", "it has several solutions"},
        {"rows = 6", "kind or size"},
        {"id = (SELECT id FROM puzzles WHERE number = 1)", "have the same id"},
        {"id = 'x'", "its id should be"},
        {"id = 'x'", "id_index lacks 1 record"}}) {
    Corpus(bench.write("bad.db", read_file(bench.path("good.db"))), Corpus::Access::kWrite)
        .run(cat("UPDATE puzzles SET ", change, " WHERE number = 3"));
    const Finished checked = bench.attempt("corpus check @bad.db");
    EXPECT_EQ(checked.status, 1) << change;
    EXPECT_THAT(checked.err, HasSubstr(complaint));
  }
}

TEST(Regrade, RenewsOnlyTheGradesOfAnotherGrader) {
  const Workbench bench;
  bench.output("generate futoshiki --size 5 --count 9 --seed 1 --corpus @a.db");
  const std::string right = bench.exported("a.db");
  Corpus(bench.path("a.db"), Corpus::Access::kWrite)
      .run(R"(UPDATE puzzles SET grader = 0, level = 'extreme', score = 99, hardest = 'gone',
              techniques = '{"gone":2}' WHERE number > 5)");
  EXPECT_THAT(bench.exported("a.db"), HasSubstr(R"("techniques":{"gone":2})"));
  EXPECT_THAT(bench.output("corpus stats @a.db"), HasSubstr("4 graded by another version"));
  EXPECT_THAT(bench.attempt("corpus check @a.db").err, HasSubstr("not compared: 4 grades"));
  EXPECT_THAT(bench.attempt("corpus regrade @a.db").err, HasSubstr("regraded 4 puzzles"));
  EXPECT_EQ(bench.exported("a.db"), right);
}

TEST(Stats, CountsByLevelAndBinsTheScores) {
  const Workbench bench;
  bench.output("generate futoshiki --size 5 --level easy --count 5 --seed 1 --corpus @a.db");
  Corpus(bench.path("a.db"), Corpus::Access::kWrite)
      .run("UPDATE puzzles SET score = number * number");
  const std::string stats = bench.output("corpus stats @a.db");
  EXPECT_THAT(stats, ::testing::ContainsRegex("futoshiki +5x5 +easy +5 +1.00 +9.00 +25.00"));
  EXPECT_THAT(stats, ::testing::ContainsRegex("0.00 - 4.99 +2 #{40}\n +5.00 - 9.99 +1 #{20}\n"));
}

}  // namespace
}  // namespace gridsmith::internal::testing
