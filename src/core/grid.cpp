#include "core/grid.h"

#include "core/numbers.h"

namespace gridsmith::internal {

std::string cell_name(Cell cell) { return cat("r", cell.row + 1, "c", cell.col + 1); }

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
