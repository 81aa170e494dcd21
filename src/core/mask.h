#pragma once

#include <bit>
#include <cstdint>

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

}  // namespace gridsmith::internal
