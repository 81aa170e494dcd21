#pragma once

#include <string>
#include <vector>

#include "core/grid.h"

namespace gridsmith::internal::hashi {

inline constexpr int kMaxSide = 100;
inline constexpr int kMaxBridges = 2;
inline constexpr int kMaxNumber = 4 * kMaxBridges;
/// Stands for an island's number where it is hidden.
inline constexpr int kUnnumbered = 0;

struct Island {
  Cell cell;
  int number = kUnnumbered;

  bool operator==(const Island&) const = default;
};

struct Clues {
  Size size;
  /// Row by row.
  std::vector<Island> islands;

  bool operator==(const Clues&) const = default;
};

/// Puts islands from outside in order. Throws an Error for a grid that is too large or has no
/// island, for two islands in one cell, and for a number that is too high.
Clues checked_clues(Size size, std::vector<Island> islands);

/// Equal exactly for rotations and reflections of one puzzle.
std::string canonical_form(const Clues& clues);

/// "the 3 at r1c2", "the island at r1c2".
std::string island_name(const Island& island);

}  // namespace gridsmith::internal::hashi
