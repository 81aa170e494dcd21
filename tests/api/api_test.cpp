#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "gridsmith/gridsmith.h"
#include "support/environment.h"

namespace gridsmith {
namespace {

using internal::testing::read_file;
using internal::testing::run_gridsmith;
using internal::testing::Scratch;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// The message of the fault that `call` throws.
template <class Fault = Error>
std::string fault_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const Fault& fault) {
    return fault.what();
  }
  return "no fault";
}

std::string json_lines(const std::vector<Puzzle>& puzzles) {
  std::string lines;
  for (const Puzzle& puzzle : puzzles) lines += puzzle.json() + "\n";
  return lines;
}

Puzzle two_by_two(const std::string& signs) {
  return Puzzle::parse(R"({"kind":"futoshiki","size":2,"givens":[[0,0],[0,0]],"less":[)" + signs +
                       "]}");
}

/// More minimal Sudoku than there are of this size.
const GenerateOptions kTooMany = {
    .kind = "sudoku", .size = 4, .count = 100'000, .minimal = true, .effort = 0.01};

TEST(Api, GeneratesWhatTheProgramDoes) {
  const std::vector<Puzzle> puzzles = generate({.kind = "futoshiki",
                                                .size = 6,
                                                .level = Level::kMedium,
                                                .count = 4,
                                                .seed = 7,
                                                .min_score = 0.5,
                                                .kind_options = {{"signs-only", "true"}}});
  ASSERT_EQ(puzzles.size(), 4);
  EXPECT_EQ(json_lines(puzzles),
            run_gridsmith({"generate", "futoshiki", "--size=6", "--level=medium", "--count=4",
                           "--seed=7", "--min-score=0.5", "--signs-only", "--format=jsonl"})
                .out);
  EXPECT_EQ(json_lines(generate({.kind = "futoshiki", .kind_options = {{"signs-only", "false"}}})),
            json_lines(generate({.kind = "futoshiki"})));

  const Puzzle oblong = generate({.kind = "hashi", .size = {7, 9}, .level = Level::kEasy}).at(0);
  EXPECT_EQ(oblong.rows(), 7);
  EXPECT_EQ(oblong.cols(), 9);
}

TEST(Api, EveryKindReadsBackSolvesGradesAndExplains) {
  ASSERT_FALSE(kinds().empty());
  for (const std::string& kind : kinds()) {
    SCOPED_TRACE(kind);
    const Puzzle made = generate({.kind = kind, .level = Level::kEasy}).at(0);
    EXPECT_EQ(Puzzle::parse(made.json()).id(), made.id());
    const Puzzle read = Puzzle::parse(made.text());
    EXPECT_EQ(read.kind(), kind);
    EXPECT_EQ(read.id(), made.id());

    const std::vector<Answer> answers = solve(read);
    ASSERT_EQ(answers.size(), 1);
    EXPECT_THAT(made.json(), HasSubstr("\"solution\":" + answers[0].json));
    EXPECT_NE(answers[0].text, read.text());

    const Grade graded = grade(read);
    EXPECT_EQ(graded.level, Level::kEasy);
    EXPECT_EQ(graded.score, std::stod(made.json().substr(made.json().find("\"score\":") + 8)));
    size_t steps = 0;
    for (const Grade::Technique& technique : graded.techniques) steps += technique.steps;
    EXPECT_EQ(read.explain({}, {.all = true}).size(), steps);
    EXPECT_EQ(explain(read).back(), read.explain().back().text);
  }
}

TEST(Api, OnlyOneSolutionHasAGrade) {
  const Puzzle none = two_by_two("[0,0,0,1],[1,0,1,1]");
  const Puzzle several = two_by_two("");
  EXPECT_EQ(solve(none).size(), 0);
  EXPECT_EQ(solve(several).size(), 2);
  EXPECT_EQ(solve(two_by_two("[0,0,0,1]")).at(0).json, "[[1,2],[2,1]]");
  EXPECT_THAT(fault_of([&] { grade(none); }), HasSubstr("no solution"));
  EXPECT_THAT(fault_of([&] { explain(several); }), HasSubstr("several solutions"));
  EXPECT_THROW(solve(several, 1e-12), BudgetSpent);
}

TEST(Api, ParsingNamesTheFault) {
  const std::string line = two_by_two("").json() + "\n";
  EXPECT_EQ(Puzzle::parse_all(line + line).size(), 2);
  EXPECT_THAT(fault_of([&] { Puzzle::parse(line + line); }), HasSubstr("2 puzzles"));
  EXPECT_THAT(fault_of([&] { Puzzle::parse_all(line + "{\"kind\":\"chess\"}"); }),
              StartsWith("text:2: "));
  EXPECT_THROW(Puzzle::parse(""), Error);
}

TEST(Api, RefusesBadOptionsBeforeMakingAFile) {
  const std::vector<std::pair<GenerateOptions, std::string>> cases = {
      {{.kind = "chess"}, "chess"},
      {{.kind = "kakuro", .size = {5, -1}}, "5x-1"},
      {{.kind = "sudoku", .count = 0}, "count"},
      {{.kind = "sudoku", .seed = -1}, "seed"},
      {{.kind = "sudoku", .threads = -1}, "threads"},
      {{.kind = "sudoku", .max_score = NAN}, "score"},
      {{.kind = "sudoku", .max_score = INFINITY}, "score"},
      {{.kind = "futoshiki", .kind_options = {{"signs-only", "true"}, {"max-givens", "x"}}},
       "max-givens"},
      {{.kind = "sudoku", .require = "luck"}, "luck"},
      {{.kind = "sudoku", .effort = NAN}, "effort"},
      {{.kind = "sudoku", .kind_options = {{"signs-only", "true"}}}, "signs-only"},
      {{.kind = "futoshiki", .kind_options = {{"signs-only", "no"}}}, "true or false"}};
  const Scratch scratch;
  Corpus corpus(scratch.path("a.db"));
  for (const auto& refused : cases) {
    EXPECT_THAT(fault_of([&] { generate(refused.first); }), HasSubstr(refused.second));
    EXPECT_THAT(fault_of([&] { corpus.generate(refused.first); }), HasSubstr(refused.second));
  }
  EXPECT_THAT(fault_of([&] { corpus.read(); }), HasSubstr("a.db"));
  EXPECT_FALSE(std::filesystem::exists(scratch.path("a.db")));
}

TEST(Api, AShortfallIsThrownAndWhatWasMadeIsKept) {
  int64_t delivered = 0;
  const std::string message =
      fault_of<Shortfall>([&] { generate(kTooMany, [&](const Puzzle&) { ++delivered; }); });
  EXPECT_GT(delivered, 0);
  EXPECT_THAT(message, StartsWith("made " + std::to_string(delivered) + " of 100000: "));

  const Scratch scratch;
  Corpus corpus(scratch.path("a.db"));
  EXPECT_EQ(fault_of<Shortfall>([&] { corpus.generate(kTooMany); }), message);
  EXPECT_EQ(corpus.count(), delivered);
}

TEST(Api, CorpusStoresOnceAndFilters) {
  const Scratch scratch;
  Corpus corpus(scratch.path("a.db"));
  const GenerateOptions easy = {.kind = "futoshiki", .size = 5, .level = Level::kEasy, .count = 6};
  EXPECT_EQ(corpus.generate(easy), 6);
  EXPECT_EQ(corpus.generate(easy), 0);
  EXPECT_EQ(corpus.generate({.kind = "sudoku", .size = 9, .level = Level::kMedium, .count = 2}), 2);

  EXPECT_EQ(corpus.count(), 8);
  EXPECT_EQ(corpus.count({.size = 9}), 2);
  EXPECT_EQ(corpus.count({.level = Level::kEasy}), 6);
  const std::vector<Puzzle> stored = corpus.read({.kind = "futoshiki"});
  EXPECT_EQ(json_lines(stored), json_lines(generate(easy)));

  const double score = grade(stored.at(0)).score;
  EXPECT_EQ(corpus.count({.kind = "futoshiki", .min_score = score, .max_score = score}),
            std::count_if(stored.begin(), stored.end(),
                          [&](const Puzzle& puzzle) { return grade(puzzle).score == score; }));
}

TEST(Api, MakesABookAndKeepsItAfterAFaultyRecipe) {
  const Scratch scratch;
  const std::string recipe =
      "title = 'Small'\n[[section]]\nkind = 'futoshiki'\nsize = 4\ncount = 20\nper_page = 1\n";
  const std::string pdf = scratch.path("book.pdf");
  const Book book =
      make_book(scratch.write("good.toml", recipe), pdf, {.cover = scratch.path("cover.pdf")});
  EXPECT_EQ(book.puzzles, 20);
  EXPECT_GE(book.pages, 24);
  const std::string bytes = read_file(pdf);
  EXPECT_THAT(bytes, StartsWith("%PDF"));
  EXPECT_THAT(read_file(scratch.path("cover.pdf")), StartsWith("%PDF"));

  EXPECT_THAT(fault_of([&] { make_book(scratch.write("bad.toml", recipe + "cuont = 1"), pdf); }),
              HasSubstr("bad.toml:7"));
  EXPECT_EQ(read_file(pdf), bytes);
}

}  // namespace
}  // namespace gridsmith
