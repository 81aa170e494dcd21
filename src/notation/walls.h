#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"

// Grids that walls cut into regions, and how game IDs spell those walls.
namespace gridsmith::internal {

/// Numbers each cell's connected region in reading order. `joined` is asked about two cells that
/// share a side, the earlier first.
std::vector<int> regions(Size size, const std::function<bool(int, int)>& joined);

/// Keen and Solo both have a letter for the open edges before each wall, but differ in detail.
struct WallCode {
  /// The run that no wall follows.
  int endless_run = 0;
  /// Whether a number after a letter repeats it.
  bool repeats = false;
};
inline constexpr WallCode kKeenWalls = {25, true};
inline constexpr WallCode kSoloWalls = {26, false};

/// The regions of a square, as `regions` numbers them. Throws an Error for a fault.
std::vector<int> read_id_walls(std::string_view text, int side, WallCode code);
/// `parts` has a number for each cell, the same within a region.
std::string write_id_walls(std::span<const int> parts, int side, WallCode code);

}  // namespace gridsmith::internal
