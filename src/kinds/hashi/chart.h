#pragma once

#include <optional>
#include <string>

#include "core/mask.h"
#include "kinds/hashi/network.h"

namespace gridsmith::internal::hashi {

// A pair's value is its number of bridges.

inline constexpr Mask kNoBridge = 0b001;
inline constexpr Mask kSomeBridge = 0b110;
inline constexpr Mask kAnyBridges = 0b111;

/// The bridges that a pair is sure to have, and the most that it can have.
constexpr int fewest(Mask open) { return lowest_bit(open); }
constexpr int most(Mask open) { return highest_bit(open); }
constexpr Mask at_most(int bridges) { return first_bits(bridges + 1); }

/// The clues with their network: what the techniques, the generator and the forms look at.
/// The numbers may change, but the islands must stay where they are.
struct Chart {
  explicit Chart(Clues given) : clues(std::move(given)), network(clues) {}

  int number(int island) const { return clues.islands[island].number; }
  Cell cell(int island) const { return clues.islands[island].cell; }
  /// The first pair of islands in neighbouring cells, if there is one.
  std::optional<int> touching_pair() const;

  /// "the 3 at r1c2".
  std::string island_name(int island) const;
  /// "r1c1-r1c4".
  std::string pair_name(int pair) const;
  /// "r1c1-r1c4 has at least one bridge".
  std::string claim(int pair, Mask values) const;

  Clues clues;
  Network network;
};

}  // namespace gridsmith::internal::hashi
