#pragma once

#include <array>
#include <span>
#include <vector>

#include "kinds/hashi/clues.h"

namespace gridsmith::internal::hashi {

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

}  // namespace gridsmith::internal::hashi
