#include <gmock/gmock.h>

#include "core/text.h"
#include "records/record_json.h"
#include "support/positions.h"

namespace gridsmith::internal::testing {
namespace {

/// `clues` are the members of a record beside its kind, size and empty givens.
void expect_in(std::string_view kind, int side, std::string_view clues,
               const Deduction& deduction) {
  std::string row = "[0";
  for (int col = 1; col < side; ++col) row += ",0";
  std::string rows = row + "]";
  for (int line = 1; line < side; ++line) rows += cat(",", row, "]");
  const std::string record =
      cat(R"({"kind":")", kind, R"(","size":)", side, R"(,"givens":[)", rows, "],", clues, "}");
  expect_deduction(parse_json_record(record).puzzle->logic(), deduction);
}

/// One cage, from the left of the first row.
void expect_in_calcudoku(int side, std::string_view op, int target, int cells,
                         const Deduction& deduction) {
  expect_in("calcudoku", side,
            cat(R"("cages":[{"op":)", op, R"(,"target":)", target, R"(,"cells":[[0,0],[0,1])",
                cells == 3 ? ",[0,2]" : "", "]}]"),
            deduction);
}

TEST(CalcudokuTechniques, ACageKeepsTheDigitsOfItsCombinations) {
  expect_in_calcudoku(
      6, R"("*")", 12, 2,
      {"cage-combinations", "", "1,12-15",
       "the 12× cage at r1c1 can only be 2×6 or 3×4, so r1c1 and r1c2 are not 1 or 5"});
  expect_in_calcudoku(6, "null", 11, 2,
                      {"cage-combinations", "", "1,12=56",
                       "the 11 cage at r1c1 can only be 5+6, so r1c1 and r1c2 are 5 or 6"});
}

TEST(CalcudokuTechniques, AReasonSaysWhenItTakesTheCandidates) {
  expect_in_calcudoku(6, R"("+")", 4, 2,
                      {"cage-combinations", "1,2-3", "1,1=3 1,2=1",
                       "the 4+ cage at r1c1 can only be 1+3, so with the candidates that are left, "
                       "r1c2 is 1; r1c1 is 3"});
}

TEST(CalcudokuTechniques, ACageAndALineShareADigit) {
  expect_in_calcudoku(6, R"("*")", 10, 2,
                      {"cage-needs", "", "1,3456-25",
                       "the 10× cage at r1c1 can only be 2×5, and always has 2 and 5 in row 1, so "
                       "no cell of row 1 outside the cage is 2 or 5"});
  expect_in_calcudoku(6, R"("-")", 1, 2,
                      {"cage-holds", "1,3456-6", "1,12=56",
                       "row 1 has room for 6 only in the 1− cage at r1c1, which must then be 6−5, "
                       "so with the candidates that are left, r1c1 and r1c2 are 5 or 6"});
}

TEST(CalcudokuTechniques, ALineHasAKnownSumAndProduct) {
  expect_in_calcudoku(4, R"("+")", 6, 3,
                      {"line-sum", "", "1,4=4",
                       "the empty cells of row 1 add up to 10, and the cages wholly inside still "
                       "need 6, so r1c4 is 4"});
  expect_in_calcudoku(4, R"("*")", 12, 3,
                      {"line-product", "", "1,4=2",
                       "the empty cells of row 1 multiply to 24, and the cages wholly inside still "
                       "need 12, so r1c4 is 2"});
}

TEST(KillerTechniques, ACageRepeatsNoDigitEvenAcrossHouses) {
  expect_in("killer", 6, R"("cages":[{"sum":7,"cells":[[1,2],[1,3],[2,3]]}])",
            {"cage-digits", "", "2,34=124 3,4=124",
             "the 7 cage at r2c3 can only be 1+2+4, so r2c3, r2c4 and r3c4 are 1, 2 or 4"});
}

TEST(KillerTechniques, TheRuleOf45GivesACellLeftInOrStickingOut) {
  expect_in("killer", 4,
            R"("cages":[{"sum":3,"cells":[[0,0],[0,1]]},{"sum":9,"cells":[[0,2],[0,3],[1,3]]}])",
            {"rule-of-45", "", "2,4=2 2,3=1",
             "the empty cells of row 1 add up to 10, but the cages that cover them still need 12, "
             "so r2c4 is 2"});
  expect_in("killer", 6, R"("cages":[{"sum":18,"cells":[[0,0],[0,1],[0,2],[0,3]]}])",
            {"split-45", "", "1,56=12",
             "the empty cells of row 1 add up to 21, and the cages wholly inside still need 18, "
             "which leaves 3 for r1c5 and r1c6, so r1c5 and r1c6 are 1 or 2"});
}

/// The counts at the two ends of the first row of a 5x5.
void expect_in_towers(std::string_view left, std::string_view right, const Deduction& deduction) {
  constexpr std::string_view kRest = ",null,null,null,null]";
  expect_in("skyscrapers", 5,
            cat(R"("top":[null)", kRest, R"(,"bottom":[null)", kRest, R"(,"left":[)", left, kRest,
                R"(,"right":[)", right, kRest),
            deduction);
}

TEST(SkyscrapersTechniques, ACountBoundsTheTowersNearIt) {
  expect_in_towers(
      "null", "1",
      {"one-or-all", "", "1,5=5", "r1c5 is 5: the 1 right of row 1 sees only the tallest tower"});
  expect_in_towers(
      "3", "null",
      {"distance", "", "1,1-45 1,2-5",
       "the 3 left of row 1 must see 2 taller towers behind r1c1, so r1c1 is at most 3"});
  expect_in_towers(
      "2", "null",
      {"two-seen", "", "1,2-4",
       "r1c2 is not 4: the 2 left of row 1 would see the first tower, that one and the 5"});
}

TEST(SkyscrapersTechniques, TheOrdersOfALineMustSuitItsCounts) {
  expect_in_towers(
      "2", "null",
      {"line-orders", "1,5=5 1,1234-5", "1,1=4 1,234-4",
       "r1c1 is 4: with 1, 2 or 3 there, the 2 left of row 1 would see too many towers"});
  expect_in_towers("4", "2",
                   {"both-ends", "", "1,1=12 1,2=23 1,3=34 1,4=5 1,5-5",
                    "r1c4 is 5: with 1, 2, 3 or 4 there, no order of the line suits the 4 left of "
                    "row 1 and the 2 right of row 1"});
}

// Row 1 and the first region differ in r1c5 and r2c1 alone.
constexpr std::string_view kRegions =
    R"("regions":[[0,0,0,0,1],[0,2,2,1,1],[2,2,3,3,1],[2,4,4,3,1],[4,4,4,3,3]])";

TEST(JigsawTechniques, RegionsLockCandidatesAndLeaveLeftovers) {
  expect_in("jigsaw", 5, kRegions,
            {"locked-candidates", "2,1-5", "1,5-5",
             "no other cell in row 1 is 5: the region at r1c1 has room for it only at r1c1, r1c2, "
             "r1c3 and r1c4"});
  expect_in("jigsaw", 5, kRegions,
            {"leftovers", "2,1-5", "1,5-5",
             "r1c5 is not 5: exchanging r1c5 for r2c1 turns row 1 into one whole region, so both "
             "parts hold the same digits"});
}

TEST(DiagonalTechniques, ACellThatSeesAllOfADiagonalsPlacesLacksTheDigit) {
  expect_in("diagonal", 6, R"("box":[2,3])",
            {"common-peer", "2,2-1 3,3-1 4,4-1 5,5-1", "1,6-1 6,1-1",
             "r1c6 and r6c1 are not 1: they see r1c1 and r6c6, the only places for 1 in the "
             "diagonal from the top left"});
}

}  // namespace
}  // namespace gridsmith::internal::testing
