#pragma once

#include <array>

#include "engine/board.h"
#include "latin/shape.h"

namespace gridsmith::internal::latin {

/// Sets that must each take a different member: the digits of a house's cells, the places of its
/// digits, or the columns of one digit's rows. Subsets and fish are the same argument about them.
using Choices = std::array<Mask, kMaxSide>;

inline Choices digits_in(std::span<const uint8_t> cells, const Board& board) {
  Choices digits;
  for (size_t place = 0; place < cells.size(); ++place) digits[place] = board[cells[place]];
  return digits;
}

template <int kMissing, class Visit>
void extend_closed_set(const Choices& choices, int size, unsigned untried, unsigned chosen,
                       unsigned members, const Visit& visit) {
  while (count_bits(untried) >= kMissing) {
    const int next = lowest_bit(untried);
    untried &= untried - 1;
    const unsigned joined = members | choices[next];
    if (count_bits(joined) > size) continue;
    if constexpr (kMissing == 1) {
      visit(chosen | bit(next), joined);
    } else {
      extend_closed_set<kMissing - 1>(choices, size, untried, chosen | bit(next), joined, visit);
    }
  }
}

/// Calls visit(chosen, members) for every `size` undecided sets (2 to 4) that have only `size`
/// members between them, which no other set can then have. Where fewer than `least_open` sets are
/// undecided it does not look, as the other sets then make a smaller argument to the same effect.
template <class Visit>
void for_each_closed_set(const Choices& choices, int count, int size, int least_open,
                         const Visit& visit) {
  unsigned small = 0;
  int open = 0;
  for (int i = 0; i < count; ++i) {
    const int members = count_bits(choices[i]);
    open += static_cast<int>(members > 1);
    small |= static_cast<unsigned>(static_cast<unsigned>(members - 2) <= size - 2U) << i;
  }
  if (open < least_open) return;
  if (size == 2) extend_closed_set<2>(choices, size, small, 0, 0, visit);
  if (size == 3) extend_closed_set<3>(choices, size, small, 0, 0, visit);
  if (size == 4) extend_closed_set<4>(choices, size, small, 0, 0, visit);
}

/// Turns "which members has each set" into "which sets has each member".
inline Choices transposed(const Choices& choices, int count) {
  Choices turned{};
  for (int i = 0; i < count; ++i) {
    // Written lane by lane with no branch, so that it compiles to vector code.
    static constexpr Choices kBits = {1,   2,   4,    8,    16,   32,   64,    128,
                                      256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    const Mask set = choices[i];
    const Mask here = bit(i);
    for (int member = 0; member < kMaxSide; ++member) {
      turned[member] |= (set & kBits[member]) != 0 ? here : 0;
    }
  }
  return turned;
}

}  // namespace gridsmith::internal::latin
