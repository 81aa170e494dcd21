#include "latin/givens.h"

#include <set>

#include <gmock/gmock.h>

#include "kinds/futoshiki/clues.h"
#include "kinds/registry.h"
#include "pipeline/plan.h"
#include "support/generating.h"

namespace gridsmith::internal::latin {
namespace {

using Options = decltype(Request::options);

Request asking(const char* kind, int side, std::optional<Level> level, Options options) {
  return {.kind = &find_kind(kind),
          .size = {side, side},
          .level = level,
          .options = std::move(options)};
}

std::set<int> counts_of_givens(const Request& request, int puzzles) {
  std::set<int> counts;
  for (const Record& record : testing::generated(request, puzzles)) {
    const Givens& givens = grid_of(*record.puzzle).givens;
    counts.insert(static_cast<int>(std::ssize(givens) - std::ranges::count(givens, 0)));
  }
  return counts;
}

TEST(Givens, SpreadOverTheirRange) {
  EXPECT_THAT(counts_of_givens(asking("sudoku", 9, Level::kEasy, {{"givens", "36-45"}}), 150),
              ::testing::ElementsAre(36, 37, 38, 39, 40, 41, 42, 43, 44, 45));
  EXPECT_THAT(
      counts_of_givens(
          asking("futoshiki", 6, Level::kMedium, {{"givens", "3-9"}, {"max-givens", "6"}}), 40),
      ::testing::ElementsAre(3, 4, 5, 6));
}

TEST(Givens, GoWithEveryLevelAndSymmetry) {
  for (const Level level : {Level::kEasy, Level::kMedium, Level::kHard, Level::kExpert}) {
    for (const char* symmetry : {"none", "mirror", "quarter-turn"}) {
      for (const int count : {25, 40}) {
        const Options options = {{"givens", cat(count)}, {"symmetry", symmetry}};
        EXPECT_EQ(counts_of_givens(asking("sudoku", 9, level, options), 1), std::set{count});
      }
    }
  }
}

TEST(Givens, ThatCannotBeAreRefusedAtOnce) {
  for (const Request& request :
       {asking("sudoku", 9, {}, {{"givens", "10-16"}}),
        asking("sudoku", 9, {}, {{"givens", "81-"}}),
        asking("sudoku", 9, Level::kHard, {{"givens", "79"}}),
        asking("sudoku", 6, {}, {{"givens", "15"}}), asking("sudoku", 9, {}, {{"givens", "many"}}),
        asking("futoshiki", 5, {}, {{"givens", "4-6"}, {"max-givens", "3"}}),
        asking("futoshiki", 5, {}, {{"givens", "1-"}, {"signs-only", "true"}}),
        asking("futoshiki", 5, {}, {{"obvious-start", "true"}, {"signs-only", "true"}}),
        asking("sudoku", 6, Level::kMedium, {{"obvious-start", "true"}})}) {
    EXPECT_THROW(plan_for(request), Error) << request.options.begin()->second;
  }
}

TEST(ObviousStart, IsALastCellOrASignThatForcesADigit) {
  const auto is_obvious = [](Givens first_row, std::vector<futoshiki::Sign> signs) {
    first_row.resize(25);
    return has_obvious_start(*futoshiki::make_puzzle({5, std::move(first_row), std::move(signs)}));
  };
  EXPECT_TRUE(is_obvious({1, 2, 0, 4, 5}, {}));
  EXPECT_FALSE(is_obvious({1, 2, 0, 0, 5}, {}));
  EXPECT_TRUE(is_obvious({0, 2}, {{0, 1}}));
  EXPECT_TRUE(is_obvious({4, 0}, {{0, 1}}));
  EXPECT_FALSE(is_obvious({0, 3}, {{0, 1}}));
  EXPECT_FALSE(is_obvious({1, 2}, {{0, 1}}));
}

TEST(ObviousStart, ComesWithEasyPuzzles) {
  for (Request request :
       {asking("sudoku", 4, {}, {}), asking("sudoku", 9, {}, {}),
        asking("sudoku", 6, {}, {{"givens", "18-30"}, {"symmetry", "mirror"}}),
        asking("futoshiki", 4, {}, {}), asking("futoshiki", 5, {}, {{"max-givens", "1"}})}) {
    request.options["obvious-start"] = "true";
    for (const Record& record : testing::generated(request, 15)) {
      EXPECT_EQ(record.grade->level, Level::kEasy);
      EXPECT_TRUE(has_obvious_start(*record.puzzle));
    }
  }
}

}  // namespace
}  // namespace gridsmith::internal::latin
