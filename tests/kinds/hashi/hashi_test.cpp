#include <algorithm>
#include <map>

#include <gmock/gmock.h>

#include "engine/propagator.h"
#include "kinds/hashi/puzzle.h"
#include "pipeline/generate.h"
#include "proof/proof.h"
#include "puzzle/puzzle.h"
#include "records/reader.h"
#include "support/environment.h"

namespace gridsmith::internal::hashi {
namespace {

using ::testing::HasSubstr;

PuzzlePtr read_one(const std::string& text) {
  return Reader::of_text(text, "text").next().value().read().puzzle;
}

/// Rows are separated by slashes.
PuzzlePtr from_rows(std::string rows) {
  std::replace(rows.begin(), rows.end(), '/', '\n');
  return read_one("# hashi\n" + rows + "\n");
}

Solutions solutions_of(const Puzzle& puzzle) {
  Budget budget;
  return prove(puzzle.rules(), budget);
}

std::vector<Record> generated(Size size, Level level, int count, bool minimal = false) {
  const Job job = {plan_for({&kind(), size, level, minimal}), 7, count};
  std::vector<Record> records;
  run_job(job, {1}, [&](const Record& record) { records.push_back(record); });
  EXPECT_EQ(std::ssize(records), count) << size_name(size) << ' ' << level_name(level);
  return records;
}

/// The reasons of a technique's moves at the start, once the `fixed` pairs have their values.
std::string moves_of(std::string_view technique, const std::string& rows,
                     const std::map<std::string, int>& fixed = {}) {
  const PuzzlePtr puzzle = from_rows(rows);
  const Logic& logic = puzzle->logic();
  Domains domains = logic.start();
  for (int pair = 0; pair < std::ssize(domains); ++pair) {
    if (fixed.contains(logic.name(pair))) domains[pair] = bit(fixed.at(logic.name(pair)));
  }
  Board board(/*explaining=*/true);
  board.reset(domains);
  for (int i = 0; i < std::ssize(ladder()); ++i) {
    if (ladder()[i].name != technique) continue;
    const int units = ladder()[i].scope == Scope::kUnit ? logic.unit_count() : 1;
    for (int unit = 0; unit < units; ++unit) logic.scan(i, unit, board);
  }
  std::string reasons;
  for (int move = 0; move < std::ssize(board.moves()); ++move) {
    reasons += board.reason(move).text + "\n";
  }
  return reasons;
}

TEST(HashiTechniques, CountAtOneIsland) {
  EXPECT_EQ(moves_of("crossing", ".?./?.?/.?.", {{"r2c1-r2c3", 1}}),
            "no bridge can join r1c2-r3c2: it would cross the one at r2c1-r2c3\n");
  EXPECT_EQ(moves_of("island-limit", "2.?/.../?..", {{"r1c1-r1c3", 2}}),
            "the 2 at r1c1 needs no more bridges, so r1c1-r3c1 has no bridge\n");
  EXPECT_THAT(moves_of("just-enough", "3.1/.../?.?"), HasSubstr("r1c1-r3c1 has two bridges"));
  EXPECT_THAT(moves_of("one-to-spare", "3.?/.../?.."), HasSubstr("r1c1-r3c1 has at least one"));
  EXPECT_EQ(moves_of("one-to-spare", "2.?/.../?.."), "");
}

TEST(HashiTechniques, KeepTheIslandsConnected) {
  EXPECT_THAT(moves_of("closed-pair", "1.1/.../?.?"), HasSubstr("a bridge between the 1 at r1c1"));
  EXPECT_EQ(moves_of("closed-pair", "2.2/..."), "");
  EXPECT_THAT(moves_of("small-closed-group", "1.2.1/...../?.?.?"),
              HasSubstr("r1c3-r3c3 has at least one bridge"));

  const std::string chain = "1.2.2.2.1/........./?.......?";
  const std::map<std::string, int> built = {{"r1c1-r1c3", 1}, {"r1c3-r1c5", 1}, {"r1c5-r1c7", 1}};
  EXPECT_EQ(moves_of("small-closed-group", chain, built), "");
  EXPECT_THAT(moves_of("closed-group", chain, built), HasSubstr("a group of 5 islands"));

  EXPECT_THAT(moves_of("only-link", "?.?.?/...../?.?.."), HasSubstr("r1c3-r1c5 has at least one"));
  EXPECT_EQ(moves_of("only-link", "?.?/.../?.?"), "");
}

TEST(HashiSolving, CountsOnlyConnectedAnswers) {
  EXPECT_EQ(solutions_of(*from_rows("2..2/..../2..2")).size(), 1U);
  EXPECT_EQ(solutions_of(*from_rows("1.1/.../1.1")).size(), 0U);
  EXPECT_EQ(solutions_of(*from_rows("1.1../...../...11")).size(), 0U);
  EXPECT_EQ(solutions_of(*from_rows("3.3/.../3.3")).size(), 2U);
  EXPECT_EQ(solutions_of(*from_rows("1./.1")).size(), 0U);
}

/// The easy level's fixpoint by the techniques themselves, or nothing on a contradiction.
std::optional<Domains> settle_by_scans(const Logic& logic, Domains domains) {
  Board board;
  do {
    board.reset(domains);
    for (int i = 0; ladder()[i].level == Level::kEasy; ++i) {
      for (int unit = 0; unit < logic.unit_count(); ++unit) logic.scan(i, unit, board);
    }
    for (const Change& change : board.changes()) domains[change.variable] &= ~change.removed;
    if (board.failed() || std::ranges::count(domains, 0) > 0) return std::nullopt;
  } while (!board.changes().empty());
  return domains;
}

TEST(HashiKernel, ReachesTheFixpointOfTheEasyTechniques) {
  for (const Record& record : generated({9, 11}, Level::kExpert, 8)) {
    const Logic& logic = record.puzzle->logic();
    Budget budget;
    Propagator propagator(logic, budget);
    Domains settled = logic.start();
    ASSERT_TRUE(propagator.settle(settled, Level::kEasy));
    ASSERT_EQ(settled, settle_by_scans(logic, logic.start()));
    for (int pair = 0; pair < std::ssize(settled); ++pair) {
      for (const int value : Bits(settled[pair])) {
        Domains trial = settled;
        trial[pair] = bit(value);
        const std::optional<Domains> expected = settle_by_scans(logic, trial);
        const bool holds = propagator.settle(trial, Level::kEasy, std::array{pair});
        EXPECT_EQ(holds ? std::optional(trial) : std::nullopt, expected);
      }
    }
  }
}

TEST(HashiForms, ReadAsPeopleWriteThem) {
  const Clues clues = {{3, 4}, {{{0, 0}, 3}, {{0, 3}, 1}, {{2, 0}, 2}}};
  for (const char* text :
       {"4x3m2:3b1d2c", "4x3i30e10m2d1:3b1d2c", "https://puzz.link/p?hashi/4/3/3h1j2i",
        "(3) . . (1)\n. . . .\n(2) . . .\n", "# hashi\r\n3..1\r\n....\r\n2...\r\n",
        "Hashi\n3,,,1\n,,,\n2,,,\n"}) {
    EXPECT_EQ(grid_of(*read_one(text)).clues, clues) << text;
  }
  std::vector<std::string> warnings;
  EXPECT_EQ(write_game_id(*make_puzzle(clues), warnings), "4x3m2:3b1d2c\n");
  EXPECT_THROW(write_game_id(*from_rows("11./.../..."), warnings), Error);
  EXPECT_THROW(write_game_id(*from_rows("1.?/.../..."), warnings), Error);

  const PuzzlePtr touching = from_rows("31/2.");
  EXPECT_EQ(touching->text(&solutions_of(*touching).at(0)), "(3)-(1)\n H\n(2)  .\n");
}

TEST(HashiForms, NameTheirFaults) {
  const std::map<std::string, std::string> causes = {
      {"4x3m3:3b1d2c", "3 bridges a pair"},
      {"4x3m2L:3b1d2c", "loops"},
      {"4x3m2:3b1d2", "9 of its grid's 12 cells"},
      {"4x3m2:9b1d2c", "too high"},
      {"101x3m2:1a1", "100 cells a side"},
      {"https://puzz.link/p?hashi/3/3/", "no islands"},
      {"(1) . (1)\n . .\n", "this row has 2 cells"},
      {R"({"kind":"hashi","rows":3,"cols":3,"islands":[[0,0,1],[0,0,1]]})", "two islands at r1c1"}};
  for (const auto& cause : causes) {
    EXPECT_THAT([&] { read_one(cause.first); },
                ::testing::ThrowsMessage<Error>(HasSubstr(cause.second)));
  }
}

TEST(HashiGenerator, FillsEverySizeAtEveryLevel) {
  for (const Size size : {Size{7, 7}, Size{10, 10}, Size{6, 30}, Size{17, 12}, Size{30, 30}}) {
    for (const Level level : kLevels) {
      for (const Record& record : generated(size, level, 2)) {
        const Grid& grid = grid_of(*record.puzzle);
        const auto& islands = grid.clues.islands;
        const auto cols = std::ranges::minmax(islands, {}, [](Island i) { return i.cell.col; });
        EXPECT_EQ(grid.touching_pair(), std::nullopt);
        EXPECT_GE(islands.size(), 0.27 * size.area());
        EXPECT_EQ((Cell{islands.front().cell.row, cols.min.cell.col}), (Cell{0, 0}));
        EXPECT_EQ((Cell{islands.back().cell.row, cols.max.cell.col}),
                  (Cell{size.rows - 1, size.cols - 1}));
      }
    }
  }
}

TEST(HashiGenerator, SpreadsNumbersLikePublishedPuzzles) {
  std::array<double, kMaxNumber + 1> counts{};
  double islands = 0;
  for (const Record& record : generated({30, 30}, Level::kHard, 4)) {
    for (const Island& island : grid_of(*record.puzzle).clues.islands) ++counts[island.number];
    islands += record.puzzle->clue_count();
  }
  const std::array published = {0.0, 0.18, 0.32, 0.25, 0.13, 0.07, 0.03, 0.01, 0.0};
  for (int number = 0; number <= kMaxNumber; ++number) {
    EXPECT_NEAR(counts[number] / islands, published[number], 0.05) << number;
  }
}

TEST(HashiGenerator, MinimalPuzzlesNeedEveryNumber) {
  for (const auto& [side, level] :
       {std::pair{7, Level::kEasy}, std::pair{7, Level::kHard}, std::pair{13, Level::kEasy},
        std::pair{12, Level::kExtreme}, std::pair{22, Level::kHard}}) {
    for (const Record& record : generated({side, side}, level, 2, /*minimal=*/true)) {
      for (int clue = 0; clue < record.puzzle->clue_count(); ++clue) {
        EXPECT_EQ(solutions_of(*record.puzzle->without_clue(clue)).size(), 2U);
      }
    }
  }
}

TEST(HashiGenerator, MendingKeepsMinimalPuzzlesAsHardAsOthers) {
  const auto mean_score = [](bool minimal) {
    double total = 0;
    for (const Record& record : generated({10, 10}, Level::kEasy, 40, minimal)) {
      total += record.grade->score;
    }
    return total / 40;
  };
  EXPECT_GT(mean_score(true), mean_score(false) - 0.3);
}

TEST(HashiPublished, GetTheirCounts) {
  SKIP_WITHOUT_SHARED();
  for (const auto& [file, count] : {std::pair{"janko", 1U}, std::pair{"coelho", 2U}}) {
    const auto records = read_records({testing::shared_path(cat("data/hashi_", file, ".jsonl"))});
    for (size_t i = 0; i < records.size(); i += 3) {
      const Solutions solutions = solutions_of(*records[i].puzzle);
      EXPECT_EQ(solutions.size(), count) << file << ' ' << i;
      for (const Solution& solution : solutions) {
        EXPECT_EQ(first_broken_rule(*records[i].puzzle, solution), std::nullopt);
      }
    }
  }
}

}  // namespace
}  // namespace gridsmith::internal::hashi
