#pragma once

#include <array>
#include <vector>

#include "core/domains.h"

// Which different digits add up to what, for runs and cages.
namespace gridsmith::internal::sums {

/// In a set of digits, as in a domain, the digit d is bit d - 1.
inline constexpr int kDigits = 9;
inline constexpr Mask kAllDigits = first_bits(kDigits);
inline constexpr int kDigitSets = 1 << kDigits;

inline constexpr int kMaxSum = 45;
/// The sum of cells that show none.
inline constexpr int kNoSum = 0;

constexpr int digit_sum(unsigned digits) {
  int sum = 0;
  for (const int value : Bits(digits)) sum += value + 1;
  return sum;
}

/// The sets of digits that can fill some number of cells with one sum.
struct Combinations {
  std::vector<Mask> sets;
  /// By the digits already placed: the other digits of the sets that hold them all.
  std::array<Mask, kDigitSets> allowed{};
};

/// With kNoSum, every set of that length.
const Combinations& combinations(int length, int sum);

}  // namespace gridsmith::internal::sums
