#pragma once

#include <array>

#include "engine/board.h"
#include "kinds/tilepaint/clues.h"

namespace gridsmith::internal::tilepaint {

/// A set of numbers below kSumLimit.
__extension__ using SumSet = unsigned __int128;
inline constexpr int kSumLimit = 128;

/// Says that the weights of those open tiles that get painted add up to a total.
class Equation {
 public:
  explicit Equation(int total) : total_(total) {}

  /// The weight may be negative or zero.
  void add(int tile, int weight) {
    if (weight == 0) return;
    reach_ += std::abs(weight);
    // A negative weight is a positive one that counts when the tile is blank.
    if (weight < 0) total_ -= weight;
    if (reach_ < kSumLimit) terms_[count_++] = {tile, weight};
  }

  /// Removes the values that no way of making the total has; false if there is no way. Does
  /// nothing if the weights' sizes add up to kSumLimit, which those of one line never do.
  bool narrow(Board& board) const;

 private:
  struct Term {
    int tile;
    int weight;
  };

  int total_;
  int reach_ = 0;
  int count_ = 0;
  std::array<Term, kSumLimit> terms_;
};

}  // namespace gridsmith::internal::tilepaint
