#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include <boost/random/taus88.hpp>

namespace gridsmith::internal {

/// The random stream of one puzzle. It gives the same numbers on every platform, which
/// std::shuffle and the std:: distributions do not.
///
/// Draw once a statement: the order in which arguments are evaluated differs between compilers.
class Random {
 public:
  explicit Random(uint64_t seed, uint64_t index = 0);

  /// Uniform in 0 .. count - 1.
  int below(int count) {
    const auto range = static_cast<uint32_t>(count);
    uint64_t product = uint64_t{engine_()} * range;
    // The few lowest remainders would make some results more likely than others.
    while (static_cast<uint32_t>(product) < range &&
           static_cast<uint32_t>(product) < -range % range) {
      product = uint64_t{engine_()} * range;
    }
    return static_cast<int>(product >> 32U);
  }

  /// Uniform in low .. high, both included.
  int between(int low, int high) { return low + below(high - low + 1); }
  /// Uniform in [0, 1).
  double fraction() { return engine_() * 0x1p-32; }
  bool chance(double probability) { return fraction() < probability; }
  uint32_t bits() { return engine_(); }

  /// One member of a set of bits, which must not be empty.
  int member(unsigned set);

  template <class Range>
  const auto& pick(const Range& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <class Range>
  void shuffle(Range&& items) {
    for (int i = static_cast<int>(std::size(items)) - 1; i > 0; --i) {
      std::swap(items[i], items[below(i + 1)]);
    }
  }

  /// The numbers 0 .. count - 1 in random order.
  std::vector<int> permutation(int count);

 private:
  boost::random::taus88 engine_;
};

/// Metropolis's rule: whether to keep a move that raised the energy by `rise`.
inline bool keeps_move(double rise, double temperature, Random& random) {
  return rise <= 0 || random.chance(std::exp(-rise / temperature));
}

}  // namespace gridsmith::internal
