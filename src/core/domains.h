#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace gridsmith::internal {

/// A set of up to sixteen small numbers, most often a variable's open values.
using Mask = uint16_t;

constexpr Mask bit(int index) { return static_cast<Mask>(1U << index); }
/// The set {0, ..., count - 1}.
constexpr Mask first_bits(int count) { return static_cast<Mask>((1U << count) - 1); }
constexpr bool has(unsigned set, int index) { return ((set >> index) & 1U) != 0; }
constexpr int count_bits(unsigned set) { return std::popcount(set); }
constexpr int lowest_bit(unsigned set) { return std::countr_zero(set); }
constexpr int highest_bit(unsigned set) { return 31 - std::countl_zero(set); }
constexpr bool has_several(unsigned set) { return (set & (set - 1)) != 0; }
constexpr bool is_single(unsigned set) { return set != 0 && !has_several(set); }

/// The members of a set in rising order: `for (int value : Bits(mask))`.
class Bits {
 public:
  constexpr explicit Bits(uint64_t set) : set_(set) {}
  constexpr Bits begin() const { return *this; }
  static constexpr Bits end() { return Bits(0); }
  constexpr int operator*() const { return std::countr_zero(set_); }
  constexpr void operator++() { set_ &= set_ - 1; }
  constexpr bool operator==(const Bits&) const = default;

 private:
  uint64_t set_;
};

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
  // Four at a time, as where the first open one lies cannot be predicted. Only a mask of 0 borrows.
  constexpr uint64_t kOnes = 0x0001'0001'0001'0001;
  size_t next = 0;
  for (uint64_t four = 0; next + 4 <= domains.size(); next += 4) {
    std::memcpy(&four, &domains[next], sizeof four);
    if (((four - kOnes) & (four | kOnes << 15U)) != 0) return false;
  }
  return std::all_of(domains.begin() + next, domains.end(),
                     [](Mask open) { return is_single(open); });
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
