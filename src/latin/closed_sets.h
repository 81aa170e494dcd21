#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "latin/houses.h"

namespace gridsmith::internal::latin {

/// Sets that must each take a different member: the digits of a house's cells, the places of its
/// digits, or the columns of one digit's rows. Subsets and fish are the same argument about them.
///
/// Sixteen such families are searched side by side: choices[i][lane] is set i of one of them.
inline constexpr int kLanes = 16;
using Choices = std::array<std::array<Mask, kLanes>, kMaxSide>;

/// Some sets with only as many members between them, which no other set can then have.
struct ClosedSet {
  int lane = 0;
  Mask sets = 0;
  Mask members = 0;
};

/// Every `size` (2 to 4) of the first `count` sets that are closed and share a member with another
/// set. A search may be skipped where fewer than `least_open` sets are undecided, as the other sets
/// then make a smaller argument to the same effect.
std::vector<ClosedSet> find_closed_sets(const Choices& choices, int count, int size,
                                        int least_open);

/// Turns "which members has each set" into "which sets has each member".
Choices inverted(const Choices& choices, int count);

/// The columns in which each row can hold a digit, a digit to a lane.
Choices columns_by_row(std::span<const Mask> domains, int side);

/// The undecided cells, by the digits that they may hold.
struct Places {
  std::array<CellSet, kMaxSide> of;
  CellSet with_two_digits;
};
Places places_in(std::span<const Mask> domains, int side);

/// As Choices, but with a lane for every house, and ordered by one way of taking different members:
/// sets[i][lane] has member i.
struct Matchings {
  /// The most lanes that a vector has.
  static constexpr int kBatch = 32;

  Matchings(int set_count, int lane_count) : count(set_count), lanes(lane_count) {
    for (int i = 0; i < count; ++i) std::fill_n(&sets[i][(lanes - 1) / kBatch * kBatch], kBatch, 0);
  }

  int count;
  int lanes;
  alignas(64) std::array<std::array<Mask, kMaxHouses>, kMaxSide> sets;
};

/// Leaves each set the members that it has in some such way. Returns the lanes that lost any.
CellSet keep_matchable(Matchings& matchings);

}  // namespace gridsmith::internal::latin
