#include "corpus/corpus.h"
#include "gridsmith/corpus.h"
#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

/// What `grade` writes, without the last fields, which are for an editor and are not stored.
std::string graded(const Workbench& bench, const std::string& input) {
  std::string records;
  for (const std::string& line : split_lines(bench.attempt("grade --format jsonl", input).out)) {
    records += line.substr(0, line.rfind(",\"line\":")) + "}\n";
  }
  return records;
}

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
  EXPECT_EQ(bench.exported("a.db"), graded(bench, proper));

  EXPECT_EQ(bench.attempt("corpus import @a.db --near-misses", line("7") + open).status, 2);
  EXPECT_EQ(bench.exported("a.db"), graded(bench, proper + open));
}

TEST(Import, StoresOnlyWhatCanBeReadBack) {
  const Workbench bench;
  const std::string clues = R"({"kind":"futoshiki","size":2,"givens":[[1,0],[0,0]],"less":[],)";
  const std::string tiny_number = cat(clues, "\"a\":0.", std::string(900, '0'), "1}\n");
  const Finished imported = bench.attempt(
      "corpus import @a.db",
      cat("1x4:1_2_3_4_2_1_4_3_3_4_1_2_4_3_2a\n", clues, "\"\\udc00\":1}\n", tiny_number));
  EXPECT_EQ(imported.status, 2);
  EXPECT_THAT(imported.err, AllOf(HasSubstr(":1: a Sudoku's boxes"), HasSubstr(":2: the field")));
  EXPECT_EQ(bench.exported("a.db"), graded(bench, tiny_number));
}

/// Release 1 imported three puzzles into this corpus, of which the second has boxes of 1x4.
TEST(BadRecord, IsNamedAndCostsNoOther) {
  const Workbench bench;
  const std::string path =
      bench.write("old.db", read_file(project_path("tests/corpus/bad-record.db")));
  const auto names_it = HasSubstr("18fddd2750f8121e82484eb563a7b69e");
  const Finished exported = bench.attempt("corpus export @old.db --format jsonl");
  const Finished merged = bench.attempt("corpus merge @new.db @old.db");
  for (const Finished& finished : {exported, merged, bench.attempt("corpus check @old.db")}) {
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, names_it);
  }
  EXPECT_EQ(split_lines(exported.out).size(), 2U);
  EXPECT_EQ(bench.exported("new.db"), exported.out);

  std::string visited;
  const auto visit = [&](const gridsmith::Puzzle& puzzle) { visited += puzzle.json() + "\n"; };
  EXPECT_THAT([&] { gridsmith::Corpus(path).for_each({}, visit); },
              ::testing::ThrowsMessage<Error>(names_it));
  EXPECT_EQ(visited, exported.out);
}

TEST(BadRecord, OfAJobIsMadeAgainAfterAMerge) {
  const Workbench bench;
  const std::string job =
      "generate futoshiki --size 5 --count 9 --seed 1 --format jsonl --corpus @";
  const std::string whole = bench.output(job + "a.db");
  Corpus(bench.path("a.db"), Corpus::Access::kWrite)
      .run("UPDATE puzzles SET puzzle = '' WHERE number = 3");
  EXPECT_EQ(bench.attempt("corpus merge @b.db @a.db").status, 1);
  EXPECT_EQ(bench.output(job + "b.db"), whole);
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
