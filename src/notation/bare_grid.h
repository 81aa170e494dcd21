#pragma once

#include <optional>
#include <string>

#include "core/grid.h"

namespace gridsmith::internal {

/// Numbers typed for the cells of a known grid, without its clues.
struct BareGrid {
  /// A list of rows, with null where a cell has no number.
  std::string json;
  /// Why it is not of the size that is needed; empty if it is.
  std::string misfit;
};

/// Reads a row to a line, or all on one line, and skips titles and rules. Nothing if `text` has
/// more than numbers, empty cells and, if allowed, blocks.
std::optional<BareGrid> read_bare_grid(const std::string& text, Size size, bool with_blocks);

}  // namespace gridsmith::internal
