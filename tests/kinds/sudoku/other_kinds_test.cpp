#include <gmock/gmock.h>

#include "core/text.h"
#include "support/reading.h"

namespace gridsmith::internal::sudoku {
namespace {

TEST(SudokuGrid, LeavesATableWithSumsToTilePaint) {
  for (const int cols : {3, 5, 8, 15}) {
    for (const char first_label : {'a', '0', '1'}) {
      std::string table = " ";
      for (int col = 0; col < cols; ++col) table += " 1";
      for (int row = 0; row < cols; ++row) {
        table += "\n1";
        for (int col = 0; col < cols; ++col) {
          table += cat(" ", static_cast<char>(first_label + (row + col) % 4));
        }
      }
      EXPECT_THAT(testing::read_clues(table),
                  ::testing::ElementsAre(::testing::HasSubstr(R"("kind":"tilepaint")")))
          << table;
    }
  }
}

TEST(SudokuGrid, StillReportsASlipInItsFirstRow) {
  for (const char* grid :
       {"1 . .\n. . 2 .\n. 3 . .\n. . . 4\n", "1 0 0\n0 0 2 0\n0 3 0 0\n0 0 0 4\n"}) {
    EXPECT_THAT(testing::read_clues(grid),
                ::testing::ElementsAre("in:1: the row has 3 cells where the others have 4"));
  }
}

}  // namespace
}  // namespace gridsmith::internal::sudoku
