#pragma once

#include <array>
#include <vector>

#include "core/mask.h"

namespace gridsmith::internal::kakuro {

/// In a set of digits, as in a domain, the digit d is bit d - 1.
inline constexpr int kDigits = 9;
inline constexpr Mask kAllDigits = first_bits(kDigits);
inline constexpr int kDigitSets = 1 << kDigits;

inline constexpr int kMaxSum = 45;
/// The sum of a run that shows none.
inline constexpr int kNoSum = 0;

constexpr int digit_sum(unsigned digits) {
  int sum = 0;
  for (const int value : Bits(digits)) sum += value + 1;
  return sum;
}

/// The sets of digits that can fill a run of one length and sum.
struct Combinations {
  std::vector<Mask> sets;
  /// By the digits already placed: the other digits of the sets that hold them all.
  std::array<Mask, kDigitSets> allowed{};
};

/// With kNoSum, every set of that length.
const Combinations& combinations(int length, int sum);

}  // namespace gridsmith::internal::kakuro
