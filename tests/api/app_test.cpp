// What an app needs, through the public headers alone.

#include <future>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "gridsmith/gridsmith.h"
#include "support/environment.h"
#include "support/generating.h"

namespace gridsmith {
namespace {

using namespace std::chrono_literals;
using internal::testing::read_file;
using internal::testing::Scratch;
using ::testing::HasSubstr;

Puzzle one_of(const std::string& kind, Level level = Level::kMedium) {
  return generate({.kind = kind, .size = 6, .level = level, .seed = 1}).at(0);
}

/// A batch whose output and messages are kept.
struct Kept {
  std::string output;
  std::string messages;

  Batch batch(std::vector<std::string> sources = {}, const char* format = "jsonl") {
    return {.sources = std::move(sources),
            .format = format,
            .sink = [this](std::string_view text) { output += text; },
            .report = [this](std::string_view text) { messages += std::string(text) + "\n"; }};
  }
};

TEST(Release1, KeepsTheShapeOfItsCallsAndResults) {
  std::vector<Answer> (*const solver)(const Puzzle&, double) = solve;
  const auto grader = grade;
  const auto explainer = explain;
  const auto filler = &Corpus::generate;
  const auto printer = make_book;
  const Puzzle puzzle = generate({"futoshiki", 4, Level::kEasy, 1, 7}).at(0);
  const auto [text, json] = solver(puzzle, 1).at(0);
  const auto [level, score, techniques] = grader(puzzle, 1);
  const auto [name, steps] = techniques.at(0);
  EXPECT_THAT(puzzle.json(), HasSubstr(json));
  EXPECT_EQ(level, Level::kEasy);
  EXPECT_GE(std::ssize(explainer(puzzle, 1)), steps);

  const Scratch scratch;
  Corpus corpus(scratch.path("a.db"));
  EXPECT_EQ((corpus.*filler)({"sudoku", 4}), 1);
  const auto [pages, puzzles, remarks] =
      printer(scratch.write("a.toml", "worksheet = true\n[[section]]\nkind = 'sudoku'\ncount = 2"),
              scratch.path("a.pdf"), {"", 1});
  EXPECT_EQ(puzzles, 2);
}

TEST(App, GetsCluesAndSolutionsAsNumbers) {
  const Puzzle signs =
      Puzzle::parse(R"({"kind":"futoshiki","size":2,"givens":[[0,0],[0,0]],"less":[[0,0,0,1]]})");
  const std::map<std::string, Numbers> clues = {
      {"size", {{2}}}, {"givens", {{0, 0}, {0, 0}}}, {"less", {{0, 0, 0, 1}}}};
  EXPECT_EQ(signs.clues(), clues);
  EXPECT_EQ(signs.solve().at(0).numbers(), (Numbers{{1, 2}, {2, 1}}));

  const Puzzle islands =
      Puzzle::parse(R"({"kind":"hashi","rows":1,"cols":3,"islands":[[0,0,2],[0,2,null]]})");
  EXPECT_EQ(islands.clues().at("islands"), (Numbers{{0, 0, 2}, {0, 2, -1}}));
  EXPECT_EQ(islands.solve().at(0).numbers(), (Numbers{{0, 0, 0, 2, 2}}));

  const Puzzle sums = Puzzle::parse(
      R"({"kind":"kakuro","rows":2,"cols":3,"runs":[{"sum":3,"cells":[[1,1],[1,2]]}]})");
  EXPECT_EQ(sums.clues().at("runs").at(0), (std::vector{3, 1, 1, 1, 2}));
}

/// A player's page, shaped like a solution. Tile Paint's undecided cells are -1.
class Page {
 public:
  explicit Page(const Puzzle& puzzle) : clues_(puzzle.clues()) {
    if (clues_.contains("givens")) {
      numbers = clues_.at("givens");
    } else if (!clues_.contains("islands")) {
      numbers.assign(puzzle.rows(), std::vector(puzzle.cols(), clues_.contains("tiles") ? -1 : 0));
    }
  }

  void place(const std::vector<int>& entry) {
    if (entry.size() == 5) {
      if (std::ranges::count(numbers, entry) == 0)
        numbers.insert(std::ranges::lower_bound(numbers, entry), entry);
      return;
    }
    numbers[entry[0]][entry[1]] = entry[2];
    if (!clues_.contains("tiles")) return;
    const Numbers& tiles = clues_.at("tiles");
    for (size_t row = 0; row < tiles.size(); ++row) {
      for (size_t col = 0; col < tiles[row].size(); ++col) {
        if (tiles[row][col] == tiles[entry[0]][entry[1]]) numbers[row][col] = entry[2];
      }
    }
  }

  std::string json() const {
    std::string text;
    for (const std::vector<int>& row : numbers) {
      text += text.empty() ? "[" : ",[";
      for (const int number : row) text += (number < 0 ? "null" : std::to_string(number)) + ",";
      text.back() = ']';
    }
    return "[" + text + "]";
  }

  Numbers numbers;

 private:
  std::map<std::string, Numbers> clues_;
};

bool is_in(const Numbers& solution, const std::vector<int>& entry) {
  if (entry.size() == 3) return solution.at(entry[0]).at(entry[1]) == entry[2];
  const auto has_ends = [&](const auto& row) {
    return std::equal(row.begin(), row.end() - 1, entry.begin());
  };
  const auto bridge = std::ranges::find_if(solution, has_ends);
  return entry[4] == (bridge == solution.end() ? 0 : bridge->back());
}

void replay(const std::vector<Step>& steps, const Numbers& solution, Page& page) {
  for (const Step& step : steps) {
    EXPECT_FALSE(step.placed.empty() && step.removed.empty()) << step.text;
    for (const std::vector<int>& entry : step.removed)
      EXPECT_FALSE(is_in(solution, entry)) << step.text;
    for (const std::vector<int>& entry : step.placed) page.place(entry);
  }
}

TEST(App, ReplaysStepsToTheSolutionInEveryKind) {
  for (const std::string& kind : kinds()) {
    const Puzzle puzzle = one_of(kind, Level::kExpert);
    const Numbers solution = puzzle.solve().at(0).numbers();
    for (const bool all : {false, true}) {
      const std::vector<Step> steps = puzzle.explain({}, {.all = all});
      Page page(puzzle);
      replay(steps, solution, page);
      EXPECT_EQ(page.numbers, solution) << kind;
      EXPECT_EQ(std::ranges::max(steps, {}, &Step::level).level, Level::kExpert) << kind;
    }
  }
}

TEST(App, FollowsHintsToTheSolutionInEveryKind) {
  for (const std::string& kind : kinds()) {
    SCOPED_TRACE(kind);
    const Puzzle puzzle = one_of(kind, Level::kExpert);
    const Numbers solution = puzzle.solve().at(0).numbers();
    Page page(puzzle);
    while (page.numbers != solution) {
      const Numbers before = page.numbers;
      const Hint hint = puzzle.hint(page.json());
      EXPECT_THAT(hint.where, ::testing::StartsWith("Look at "));
      EXPECT_THAT(hint.technique, ::testing::StartsWith("Use "));
      replay(hint.steps, solution, page);
      ASSERT_NE(page.numbers, before);
    }
    const Hint finished = puzzle.hint(page.json());
    EXPECT_TRUE(finished.steps.empty() && finished.mistakes.empty());
  }
}

TEST(App, GetsKeyStepsAndADiagnosis) {
  const Puzzle hard = one_of("futoshiki", Level::kHard);
  EXPECT_THAT(hard.json(), HasSubstr("\"key_steps\":" + std::to_string(hard.key_steps()) + ","));
  EXPECT_GT(hard.key_steps(), 0);
  EXPECT_EQ(hard.diagnose(), "");
  EXPECT_THAT(Puzzle::parse("1 . . 1\n. . . .\n. . . .\n. . . .\n").diagnose(), HasSubstr("row 1"));
}

TEST(App, ACallbacksOwnCancellingReachesTheCaller) {
  EXPECT_THROW(
      generate({.kind = "sudoku", .count = 5}, [](const Puzzle&) { throw Cancelled("mine"); }),
      Cancelled);
}

TEST(App, StopsAPlainBookByItsPuzzlesOptions) {
  const Scratch scratch;
  std::stop_source source;
  source.request_stop();
  EXPECT_THROW(make_plain_book({.kind = "sudoku", .count = 100, .stop = source.get_token()}, false,
                               scratch.path("a.pdf")),
               Cancelled);
}

TEST(App, ChecksWritesAndDrawsEveryKind) {
  for (const std::string& kind : kinds()) {
    SCOPED_TRACE(kind);
    const Puzzle puzzle = one_of(kind);
    const Answer answer = puzzle.solve().at(0);
    EXPECT_EQ(puzzle.check(answer.numbers()), std::nullopt);
    EXPECT_EQ(puzzle.check(answer.json), std::nullopt);
    Numbers wrong = answer.numbers();
    wrong.back().back() = wrong.back().back() == 1 ? 2 : 1;
    EXPECT_NE(puzzle.check(wrong), std::nullopt);

    for (const char* format : {"text", "JSONL", "csv"}) {
      EXPECT_EQ(Puzzle::parse(puzzle.write(format)).id(), puzzle.id()) << format;
    }
    EXPECT_THAT(puzzle.write("dimacs"), HasSubstr("p cnf"));
    EXPECT_THAT(draw_puzzle(puzzle, "svg"), HasSubstr("<svg"));
    EXPECT_NE(draw_puzzle(puzzle, "png", answer.numbers()), draw_puzzle(puzzle, "png"));
  }
  const Puzzle sudoku = generate({.kind = "sudoku"}).at(0);
  EXPECT_EQ(sudoku.check("1 2 3"), "the answer has 3 digits where the grid has 81 cells");
  for (const std::string& format : formats()) EXPECT_GT(sudoku.write(format).size(), 40) << format;
  EXPECT_THROW(sudoku.write("braille"), Error);
  EXPECT_THROW(draw_puzzle(sudoku, "gif"), Error);
}

TEST(App, MakesNearMissesAndShards) {
  for (const int solutions : {0, 2}) {
    const Puzzle miss = generate({.kind = "futoshiki", .solutions = solutions}).at(0);
    EXPECT_EQ(miss.solve().size(), solutions);
    EXPECT_EQ(miss.parent().value().solve().size(), 1);
  }
  const std::vector<Puzzle> whole = generate({.kind = "sudoku", .count = 4});
  EXPECT_EQ(whole[0].parent(), std::nullopt);
  EXPECT_EQ(generate({.kind = "sudoku", .count = 4, .shard = {2, 2}}).at(1).id(), whole[3].id());
  EXPECT_THROW(generate({.kind = "sudoku", .solutions = 3}), Error);
  EXPECT_THROW(generate({.kind = "sudoku", .shard = {3, 2}}), Error);
}

TEST(App, LooksAfterACorpusAndRunsCommands) {
  const Scratch scratch;
  Kept made;
  EXPECT_EQ(commands::generate({.kind = "hashi", .count = 5}, made.batch()).done, 5);
  const std::string file = scratch.write("a.jsonl", made.output + "{}\n");
  Kept graded;
  const Counts counts = commands::grade(graded.batch({file}));
  EXPECT_EQ(std::tuple(counts.done, counts.failed, counts.unreadable), std::tuple(5, 0, 1));
  EXPECT_THAT(graded.output, ::testing::StartsWith(made.output.substr(0, made.output.find("}\n"))));

  Kept upkeep;
  Corpus corpus(scratch.path("b.db"));
  EXPECT_EQ(Corpus(scratch.path("a.db")).import_from(upkeep.batch({file})).done, 5);
  EXPECT_THAT(upkeep.messages, HasSubstr("a.jsonl:6: "));
  EXPECT_EQ(corpus.merge(upkeep.batch({scratch.path("a.db")})).done, 5);
  EXPECT_EQ(corpus.regrade(upkeep.batch(), /*all=*/true).done, 5);
  EXPECT_EQ(corpus.export_to(upkeep.batch()).done, 5);
  EXPECT_EQ(upkeep.output, made.output);
  EXPECT_EQ(corpus.check(upkeep.batch()).failed, 0);
  corpus.stats(upkeep.batch());
  EXPECT_THAT(upkeep.output, HasSubstr("b.db: 5 puzzles"));
}

constexpr int64_t kEndless = 1'000'000'000'000;

TEST(Stopping, KeepsWhatWasDeliveredAndAJobGoesOnFromThere) {
  std::stop_source stop;
  GenerateOptions options = {.kind = "sudoku", .count = kEndless, .stop = stop.get_token()};
  int64_t reported = 0;
  options.progress = [&](int64_t made, int64_t wanted) {
    EXPECT_GE(made, std::exchange(reported, made));
    EXPECT_EQ(wanted, kEndless);
    if (made >= 20) stop.request_stop();
  };
  const Scratch scratch;
  Corpus corpus(scratch.path("a.db"));
  EXPECT_THAT([&] { corpus.generate(options); },
              ::testing::ThrowsMessage<Shortfall>(HasSubstr("the run was stopped")));
  EXPECT_EQ(corpus.count(), reported);
  const int64_t count = reported + 5;
  EXPECT_EQ(corpus.generate({.kind = "sudoku", .count = count}), 5);

  options.stop = (stop = std::stop_source()).get_token();
  reported = 0;
  try {
    generate(options);
    ADD_FAILURE() << "it did not stop";
  } catch (const Shortfall& shortfall) {
    EXPECT_EQ(std::ssize(shortfall.puzzles), reported);
    EXPECT_EQ(shortfall.puzzles.at(19).id(), corpus.read().at(19).id());
  }
}

TEST(Stopping, ATimeLimitEndsASearchThatWouldTakeYears) {
  for (const std::string& kind : kinds()) {
    const GenerateOptions options = {.kind = kind,
                                     .size = internal::testing::largest_side(kind, 16),
                                     .minimal = true,
                                     .min_score = 999,
                                     .effort = 1e6,
                                     .time_limit = 20ms};
    EXPECT_THAT([&] { generate(options); }, ::testing::ThrowsMessage<Shortfall>(
                                                HasSubstr("0 of 1: the time limit was reached")));
  }
  const Scratch scratch;
  const auto ended = internal::testing::run_gridsmith(
      {"generate", "futoshiki", "--size", "7", "--count", "1000000000000", "--time-limit", "0.5",
       "--format", "jsonl", "-o", scratch.path("a")});
  EXPECT_EQ(ended.status, 1);
  const size_t written = Puzzle::parse_all(read_file(scratch.path("a"))).size();
  EXPECT_THAT(ended.err,
              HasSubstr("made " + std::to_string(written) + " of 1000000000000: the time"));
}

TEST(Stopping, CancelsEveryOtherCallAndLeavesEarlierFiles) {
  std::stop_source stop;
  stop.request_stop();
  const Limits stopped = {.stop = stop.get_token()};
  const Puzzle puzzle = one_of("kakuro");
  EXPECT_THROW(puzzle.solve(stopped), Cancelled);
  EXPECT_THROW(puzzle.grade({.time_limit = 0s}), Cancelled);
  EXPECT_THROW(puzzle.explain(stopped), Cancelled);

  const Scratch scratch;
  const std::string earlier = scratch.write("a.pdf", "earlier");
  const Batch batch = {
      .sources = {scratch.write("a.txt", puzzle.text())}, .output = earlier, .limits = stopped};
  Corpus corpus(scratch.path("a.db"));
  corpus.generate({.kind = "sudoku"});
  EXPECT_THROW(commands::solve(batch), Cancelled);
  EXPECT_THROW(commands::grade(batch), Cancelled);
  EXPECT_THROW(commands::explain(batch), Cancelled);
  EXPECT_THROW(commands::check(batch), Cancelled);
  EXPECT_THROW(commands::convert(batch), Cancelled);
  EXPECT_THROW(commands::render(batch), Cancelled);
  EXPECT_THROW(corpus.export_to(batch), Cancelled);
  EXPECT_THROW(corpus.import_from(batch), Cancelled);
  EXPECT_THROW(corpus.check(batch), Cancelled);
  EXPECT_THROW(
      Corpus(scratch.path("b.db")).merge({.sources = {scratch.path("a.db")}, .limits = stopped}),
      Cancelled);
  EXPECT_THROW(
      make_plain_book({.kind = "sudoku", .count = 100}, true, earlier, {.limits = stopped}),
      Cancelled);
  EXPECT_EQ(read_file(earlier), "earlier");
}

TEST(Threads, GetWhatOneThreadGetsFromEveryCall) {
  const Scratch scratch;
  const Puzzle shared = one_of("tilepaint");
  const auto work = [&](const std::string& kind, const std::string& name) {
    const GenerateOptions options = {.kind = kind, .size = 6, .level = Level::kMedium, .count = 2};
    std::string all;
    for (const Puzzle& puzzle : {generate(options).at(1), shared}) {
      all += Puzzle::parse(puzzle.text()).write("csv") + puzzle.solve().at(0).text +
             puzzle.explain().back().text + std::to_string(puzzle.grade().score) +
             draw_puzzle(puzzle, "png");
    }
    Corpus corpus(scratch.path(name + ".db"));
    corpus.generate(options);
    make_plain_book(options, false, scratch.path(kind + name + ".pdf"), {.worksheet = true});
    return all + corpus.read({.kind = kind}).at(1).json() +
           read_file(scratch.path(kind + name + ".pdf"));
  };
  std::map<std::string, std::future<std::string>> together;
  for (const std::string& kind : kinds())
    together[kind] = std::async(std::launch::async, work, kind, "together");
  for (auto& [kind, result] : together) EXPECT_TRUE(result.get() == work(kind, "alone")) << kind;
}

}  // namespace
}  // namespace gridsmith
