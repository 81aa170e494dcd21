#include <gtest/gtest.h>

#include "kinds/futoshiki/clues.h"
#include "kinds/sudoku/clues.h"
#include "support/positions.h"

namespace gridsmith::internal::latin {
namespace {

constexpr testing::Deduction kPositionsOfBothKinds[] = {
    {"hidden-single", "1,*-5 1,4+5", "1,4=5", "r1c4 is 5: it is the only place for 5 in row 1"},
    {"naked-pair", "1,14=12", "1,2356789-12",
     "no other cell in row 1 is 1 or 2: r1c1 and r1c4 have only those digits left"},
    {"naked-triple", "1,1=12 4,1=23 7,1=13", "235689,1-123",
     "no other cell in column 1 is 1, 2 or 3: r1c1, r4c1 and r7c1 have only those digits left"},
    {"naked-quad", "1,1=12 1,4=23 1,7=34 1,8=14", "1,23569-1234",
     "no other cell in row 1 is 1, 2, 3 or 4: r1c1, r1c4, r1c7 and r1c8 have only those digits "
     "left"},
    {"hidden-pair", "1,2356789-12", "1,14=12",
     "r1c1 and r1c4 hold 1 and 2 and nothing else: those digits have no other place in row 1"},
    {"hidden-triple", "235689,1-123", "147,1=123",
     "r1c1, r4c1 and r7c1 hold 1, 2 and 3 and nothing else: those digits have no other place in "
     "column 1"},
    {"hidden-quad", "1,23569-1234", "1,1478=1234",
     "r1c1, r1c4, r1c7 and r1c8 hold 1, 2, 3 and 4 and nothing else: those digits have no other "
     "place in row 1"},
    {"x-wing", "14,*-5 14,27+5", "2356789,27-5",
     "no other row has its 5 in column 2 or 7: rows 1 and 4 can have theirs only there"},
    {"swordfish", "*,147-5 258,147+5", "258,235689-5",
     "no other column has its 5 in row 2, 5 or 8: columns 1, 4 and 7 can have theirs only there"},
    {"xy-wing", "1,1=12 1,5=13 5,1=23", "5,5-3",
     "r5c5 is not 3: it sees r1c5 and r5c1, and if r1c5 is not 3, then r1c5 is 1, r1c1 is 2 and "
     "r5c1 is 3"},
    {"xy-chain", "1,1=12 1,5=23 5,5=34 5,9=14", "1,9-1 5,1-1",
     "r1c9 and r5c1 are not 1: they see r1c1 and r5c9, and if r1c1 is not 1, then r1c1 is 2, r1c5 "
     "is 3, r5c5 is 4 and r5c9 is 1"},
};

TEST(LatinTechniques, MakeJustTheirDeductionInBothKinds) {
  for (const testing::Deduction& deduction : kPositionsOfBothKinds) {
    testing::expect_deduction(futoshiki::make_puzzle({9, Givens(81), {}})->logic(), deduction);
    testing::expect_deduction(sudoku::make_puzzle({{3, 3}, Givens(81)})->logic(), deduction);
  }
}

}  // namespace
}  // namespace gridsmith::internal::latin
