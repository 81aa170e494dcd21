#include <gmock/gmock.h>

#include "kinds/futoshiki/clues.h"
#include "support/generating.h"
#include "support/positions.h"

namespace gridsmith::internal::futoshiki {
namespace {

PuzzlePtr five_by_five(std::vector<Sign> signs, latin::Givens givens = {}) {
  givens.resize(25);
  return make_puzzle({5, std::move(givens), std::move(signs)});
}

void expect_with_signs(std::vector<Sign> signs, const testing::Deduction& deduction) {
  testing::expect_deduction(five_by_five(std::move(signs))->logic(), deduction);
}

// The techniques that Sudoku has too are shown in tests/latin.
TEST(FutoshikiTechniques, ASignBoundsBothItsCells) {
  expect_with_signs({{0, 1}}, {"sign-bound", "", "1,1-5 1,2-1",
                               "r1c2 is at least 2: it is larger than r1c1, which is at least 1"});
  expect_with_signs({{0, 1}}, {"sign-bound", "1,2=4", "1,1-45",
                               "r1c1 is at most 3: it is smaller than r1c2, which is 4"});
  // The bound is what the sign gives, even where that digit has gone for another reason.
  expect_with_signs({{0, 1}}, {"sign-bound", "1,1-4", "1,1-5 1,2-1",
                               "r1c1 is at most 4: it is smaller than r1c2, which is at most 5"});
  expect_with_signs({{0, 5}}, {"sign-bound", "1,1=2", "2,1-12",
                               "r2c1 is at least 3: it is larger than r1c1, which is 2"});
}

TEST(FutoshikiTechniques, CellsOnBothSlopesOfAPeakDiffer) {
  expect_with_signs({{6, 7}, {8, 7}},
                    {"several-signs", "", "2,3-12",
                     "r2c3 is at least 3: it is larger than r2c2 and r2c4, which differ"});
  expect_with_signs({{5, 0}, {5, 10}, {10, 15}},
                    {"several-signs", "", "2,1-345",
                     "r2c1 is at most 2: it is smaller than r1c1, r3c1 and r4c1, which differ"});
  expect_with_signs(
      {{6, 7}, {8, 7}},
      {"several-signs", "2,24=134", "2,3-123",
       "r2c3 is at least 4: it is larger than r2c2 and r2c4, which differ and have only 1, "
       "3 and 4 left"});
}

TEST(FutoshikiTechniques, CanBeRequired) {
  for (const char* name :
       {"naked-single", "sign-bound", "hidden-single", "several-signs", "naked-pair", "hidden-pair",
        "naked-triple", "x-wing", "xy-wing", "xy-chain", "refutation"}) {
    const auto records = testing::generated({.kind = &kind(), .size = {7, 7}, .require = name}, 1);
    EXPECT_TRUE(testing::needs(*records.front().grade, name)) << name;
  }
}

TEST(FutoshikiBounds, FollowChainsOfSignsAndNothingElse) {
  const auto range = [](int low, int high) { return first_bits(high) & ~first_bits(low - 1); };
  // r1c1 < r1c2 < r2c2 < r2c3, and r1c4 < r1c5, which is 3.
  Domains expected(25, range(1, 5));
  expected[0] = expected[3] = range(1, 2);
  expected[1] = range(2, 3);
  expected[6] = range(3, 4);
  expected[7] = range(4, 5);
  expected[4] = range(3, 3);
  EXPECT_EQ(five_by_five({{0, 1}, {1, 6}, {6, 7}, {3, 4}}, {0, 0, 0, 0, 3})->bounds(), expected);
}

TEST(FutoshikiBounds, CyclesAndClashesHaveNoSolution) {
  for (const PuzzlePtr& puzzle : {five_by_five({{0, 1}, {1, 6}, {6, 5}, {5, 0}}),
                                  five_by_five({{0, 1}, {1, 0}}), five_by_five({{0, 1}}, {4, 2})}) {
    EXPECT_THAT(puzzle->bounds().value(), ::testing::Contains(0));
    EXPECT_EQ(testing::count_solutions(*puzzle), 0);
  }
  EXPECT_EQ(testing::count_solutions(*five_by_five({}, {3, 0, 3})), 0);
}

}  // namespace
}  // namespace gridsmith::internal::futoshiki
