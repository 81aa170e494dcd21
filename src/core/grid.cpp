#include "core/grid.h"

#include <algorithm>

#include "core/numbers.h"
#include "core/wording.h"

namespace gridsmith::internal {

std::string cell_name(Cell cell) { return say("cell", cell.row + 1, cell.col + 1); }

NumberGrid NumberGrid::cropped() const {
  Cell first = {size.rows, size.cols};
  Cell end;
  for (int index = 0; index < size.area(); ++index) {
    if (numbers[index] == 0) continue;
    const Cell cell = size.cell(index);
    first = {std::min(first.row, cell.row), std::min(first.col, cell.col)};
    end = {std::max(end.row, cell.row + 1), std::max(end.col, cell.col + 1)};
  }
  NumberGrid inner({std::max(end.row - first.row, 0), std::max(end.col - first.col, 0)});
  for (int index = 0; index < inner.size.area(); ++index) {
    const Cell cell = inner.size.cell(index);
    inner[cell] = numbers[size.index({first.row + cell.row, first.col + cell.col})];
  }
  return inner;
}

std::string size_name(Size size) { return cat(size.rows, "x", size.cols); }

Size parse_size(std::string_view text) {
  const size_t cross = text.find_first_of("xX");
  const auto rows = parse_int(text.substr(0, cross));
  const auto cols = cross == std::string_view::npos ? rows : parse_int(text.substr(cross + 1));
  if (!kGridSides.holds(rows) || !kGridSides.holds(cols)) {
    fail("'", text, "' is not a size: write N or ROWSxCOLS, such as 9 or 10x12");
  }
  return {*rows, *cols};
}

}  // namespace gridsmith::internal
