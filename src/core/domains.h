#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/mask.h"

namespace gridsmith::internal {

/// To the engine, every puzzle is a list of variables with up to sixteen values each: cells,
/// pairs of islands, or tiles. Values count from 0, so the digit 1 is value 0.
///
/// The values that each variable may still take.
using Domains = std::vector<Mask>;

/// One value a variable.
using Solution = std::vector<uint8_t>;

/// What a search found: no solution, the only one, or two of several.
using Solutions = std::vector<Solution>;

inline bool is_solved(const Domains& domains) {
  return std::all_of(domains.begin(), domains.end(), [](Mask open) { return is_single(open); });
}

/// The values of solved domains.
inline Solution solution_of(const Domains& domains) {
  Solution solution(domains.size());
  std::transform(domains.begin(), domains.end(), solution.begin(),
                 [](Mask open) { return lowest_bit(open); });
  return solution;
}

/// Adds to `sets` the value of each variable that has only one in `domains`.
inline void add_singles(const Domains& domains, Domains& sets) {
  for (size_t i = 0; i < domains.size(); ++i) sets[i] |= has_several(domains[i]) ? 0 : domains[i];
}

/// How many values must still be ruled out before the puzzle is solved.
inline int spare_values(const Domains& domains) {
  int spare = 0;
  for (const Mask open : domains) spare += count_bits(open) - 1;
  return spare;
}

}  // namespace gridsmith::internal
