#pragma once

#include <array>
#include <cstdint>

#include "core/mask.h"
#include "kinds/futoshiki/clues.h"
#include "latin/cell_set.h"

namespace gridsmith::internal::futoshiki {

/// Opposite directions differ in the lowest bit.
enum Direction { kLeft, kRight, kUp, kDown };

/// The step from a cell's number to its neighbour's.
constexpr int step(int direction, int side) {
  return (direction < kUp ? 1 : side) * (direction % 2 == 0 ? -1 : 1);
}

/// From a sign's smaller cell to its larger.
constexpr int direction_of(Sign sign) {
  const int distance = sign.larger - sign.smaller;
  return kUp * static_cast<int>(distance * distance > 1) + static_cast<int>(distance > 0);
}

/// Every two neighbours of a grid, the left or upper one first.
const std::vector<Sign>& neighbour_pairs(int side);

/// The sign that holds between two neighbours in `solution`.
inline Sign true_sign(Sign pair, const Solution& solution) {
  const int swap = (pair.smaller ^ pair.larger) &
                   -static_cast<int>(solution[pair.smaller] > solution[pair.larger]);
  return {pair.smaller ^ swap, pair.larger ^ swap};
}

class SignMap {
 public:
  /// The cells that a sign puts below their neighbour in `direction`, and above it.
  const latin::CellSet& below(int direction) const { return below_[direction]; }
  const latin::CellSet& above(int direction) const { return above_[direction]; }

  /// Adds a sign that is absent, or removes one that is present.
  void toggle(Sign sign) {
    below_[direction_of(sign)].toggle(sign.smaller);
    above_[direction_of(sign) ^ 1].toggle(sign.larger);
  }

 private:
  std::array<latin::CellSet, 4> below_;
  std::array<latin::CellSet, 4> above_;
};

}  // namespace gridsmith::internal::futoshiki
