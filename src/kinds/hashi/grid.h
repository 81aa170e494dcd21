#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/domains.h"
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

/// Where bridges can go: the pairs of islands that face each other, and which pairs cross. The
/// pairs are the puzzle's variables, in the order of their first and then their second island.
class Network {
 public:
  explicit Network(const Clues& clues);

  int island_count() const { return static_cast<int>(ports_.size()); }
  int pair_count() const { return static_cast<int>(ends_.size()); }

  /// The top or left island first.
  const std::array<int, 2>& ends(int pair) const { return ends_[pair]; }
  int far_end(int pair, int island) const { return ends_[pair][0] + ends_[pair][1] - island; }

  std::span<const int> pairs_of(int island) const {
    return {ports_[island].pairs.data(), ports_[island].count};
  }
  /// The island's pairs, filled up to four with pair 0.
  const std::array<int, 4>& padded_pairs_of(int island) const { return ports_[island].pairs; }
  std::span<const int> crossings(int pair) const {
    return {crossings_.data() + first_crossing_[pair],
            crossings_.data() + first_crossing_[pair + 1]};
  }

 private:
  struct Ports {
    std::array<int, 4> pairs{};
    size_t count = 0;
  };

  void find_pairs(const Clues& clues);
  void find_crossings(const Clues& clues);

  std::vector<std::array<int, 2>> ends_;
  std::vector<Ports> ports_;
  std::vector<int> crossings_;
  std::vector<int> first_crossing_;
};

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
struct Grid {
  explicit Grid(Clues given) : clues(std::move(given)), network(clues) {}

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
