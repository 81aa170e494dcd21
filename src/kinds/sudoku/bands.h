#pragma once

#include <array>
#include <span>

#include "core/budget.h"
#include "core/domains.h"

namespace gridsmith::internal::sudoku {

/// The candidates of a 9x9 grid as bit boards, for a search far quicker than the general one.
///
/// A 32-bit lane holds one digit's places in one band: three rows of nine bits, each followed by a
/// spare bit that catches carries. A vector holds the three bands of two digits.
class Bands {
 public:
  static constexpr int kSide = 9;
  static constexpr int kVectors = 5;
  using Lanes = std::array<uint32_t, 8 * kVectors>;

  explicit Bands(std::span<const Mask> domains);

  /// Up to `limit` solutions.
  Solutions solve(int limit, Budget& budget) const;
  bool has_solution(Budget& budget) const;

 private:
  Lanes lanes_{};
};

}  // namespace gridsmith::internal::sudoku
