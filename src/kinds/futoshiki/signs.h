#pragma once

#include <array>
#include <cstdint>

#include "core/mask.h"
#include "kinds/futoshiki/clues.h"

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
  return (distance == 1 || distance == -1 ? kLeft : kUp) + (distance > 0 ? 1 : 0);
}

/// Every two neighbours of a grid, the left or upper one first.
const std::vector<Sign>& neighbour_pairs(int side);

/// The sign that holds between two neighbours in `solution`.
inline Sign true_sign(Sign pair, const Solution& solution) {
  const int swap = (pair.smaller ^ pair.larger) &
                   -static_cast<int>(solution[pair.smaller] > solution[pair.larger]);
  return {pair.smaller ^ swap, pair.larger ^ swap};
}

/// For each cell, the directions in which it has a larger neighbour, and a smaller one.
class SignMap {
 public:
  unsigned larger(int cell) const { return larger_[cell]; }
  unsigned smaller(int cell) const { return smaller_[cell]; }

  /// Adds a sign that is absent, or removes one that is present.
  void toggle(Sign sign) {
    const int direction = direction_of(sign);
    larger_[sign.smaller] ^= bit(direction);
    smaller_[sign.larger] ^= bit(direction ^ 1);
  }

 private:
  std::array<uint8_t, latin::kMaxCells> larger_{};
  std::array<uint8_t, latin::kMaxCells> smaller_{};
};

}  // namespace gridsmith::internal::futoshiki
