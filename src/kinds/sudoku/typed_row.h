#pragma once

#include <string>
#include <vector>

#include "notation/lines.h"

namespace gridsmith::internal::sudoku {

/// One line of a Sudoku that is typed or drawn a row to a line.
struct TypedRow {
  enum class Is { kCells, kRule, kBlank, kOther };

  Is is = Is::kOther;
  Line line;
  /// As typed_cell gives them.
  std::vector<int> cells;
  /// Whether each cell is one character, so that those above 9 are letters.
  bool lettered = true;
  /// The number of cells between each bar and the next.
  std::vector<int> groups;
  /// Why a cell could not be read.
  std::string fault;

  int width() const { return static_cast<int>(cells.size()); }
};

/// Null is kOther.
TypedRow parse_typed_row(const Line* line);

}  // namespace gridsmith::internal::sudoku
