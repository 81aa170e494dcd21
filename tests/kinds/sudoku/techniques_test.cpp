#include <gtest/gtest.h>

#include "kinds/sudoku/clues.h"
#include "support/generating.h"
#include "support/positions.h"

namespace gridsmith::internal::sudoku {
namespace {

// Those that Futoshiki has too are shown in tests/latin.
constexpr testing::Deduction kSudokuPositions[] = {
    {"box-single", "456,123-5 5,2+5", "5,2=5", "r5c2 is 5: it is the only place for 5 in box 4"},
    {"locked-candidates", "123,123-5 1,12+5", "1,456789-5",
     "no other cell in row 1 is 5: box 1 has room for it only at r1c1 and r1c2"},
    {"locked-candidates", "*,4-5 79,4+5", "789,56-5",
     "no other cell in box 8 is 5: column 4 has room for it only at r7c4 and r9c4"},
    {"xyz-wing", "1,1=123 1,5=13 2,2=23", "1,23-3",
     "r1c2 and r1c3 are not 3: they see r1c1, r1c5 and r2c2, and whether r1c1 is 1, 2 or 3, one of "
     "those is 3"},
    {"jellyfish", "1247,35689-5", "35689,1247-5",
     "no other row has its 5 in column 1, 2, 4 or 7: rows 1, 2, 4 and 7 can have theirs only "
     "there"},
    {"skyscraper", "*,15-5 17,1+5 27,5+5", "1,46-5 2,23-5",
     "r1c4, r1c6, r2c2 and r2c3 are not 5: they see r1c1 and r2c5, and one of those is 5, as "
     "column 1 and column 5 have it otherwise only in r7c1 and r7c5, which see each other"},
    {"two-string-kite", "1,*-5 *,1-5 1,27+5 28,1+5", "8,7-5",
     "r8c7 is not 5: it sees r1c7 and r8c1, and one of those is 5, as row 1 and column 1 have it "
     "otherwise only in r1c2 and r2c1, which see each other"},
    {"turbot-fish", "123,123-5 1,2+5 2,1+5 8,*-5 8,17+5", "1,7-5",
     "r1c7 is not 5: it sees r8c7 and r1c2, and one of those is 5, as row 8 and box 1 have it "
     "otherwise only in r8c1 and r2c1, which see each other"},
    {"x-chain", "*,15-5 17,1+5 27,5+5", "1,46-5 2,23-5",
     "r1c4, r1c6, r2c2 and r2c3 are not 5: they see r1c1 and r2c5, and if r1c1 is not 5, then r7c1 "
     "is 5, r7c5 is not 5 and r2c5 is 5"},
};

TEST(SudokuTechniques, MakeJustTheirDeduction) {
  for (const testing::Deduction& deduction : kSudokuPositions) {
    testing::expect_deduction(make_puzzle({{3, 3}, latin::Givens(81)})->logic(), deduction);
  }
}

TEST(SudokuTechniques, LockedCandidatesFollowOblongBoxes) {
  testing::expect_deduction(
      make_puzzle({{2, 3}, latin::Givens(36)})->logic(),
      {"locked-candidates", "34,456-5 34,5+5", "1256,5-5",
       "no other cell in column 5 is 5: box 4 has room for it only at r3c5 and r4c5"});
}

TEST(SudokuTechniques, CanBeRequired) {
  for (const char* name :
       {"last-cell", "box-single", "hidden-single", "naked-single", "locked-candidates",
        "naked-pair", "hidden-pair", "x-wing", "naked-triple", "xy-wing", "xyz-wing", "skyscraper",
        "two-string-kite", "turbot-fish", "x-chain", "xy-chain", "refutation"}) {
    const auto records = testing::generated({.kind = &kind(), .size = {9, 9}, .require = name}, 1);
    EXPECT_TRUE(testing::needs(*records.front().grade, name)) << name;
  }
}

}  // namespace
}  // namespace gridsmith::internal::sudoku
