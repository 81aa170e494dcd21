#include "core/random.h"

#include <array>
#include <numeric>

#include <xxhash.h>

#include "core/domains.h"

namespace gridsmith::internal {

Random::Random(uint64_t seed, uint64_t index) {
  // Hashing keeps the streams of neighbouring seeds and indexes unrelated.
  XXH64_canonical_t bytes;
  XXH64_canonicalFromHash(&bytes, index);
  const XXH128_hash_t hash = XXH3_128bits_withSeed(&bytes, sizeof bytes, seed);
  const std::array words = {static_cast<uint32_t>(hash.low64),
                            static_cast<uint32_t>(hash.low64 >> 32U),
                            static_cast<uint32_t>(hash.high64)};
  const auto* first = words.begin();
  engine_.seed(first, words.end());
}

int Random::member(unsigned set) {
  for (int skip = below(count_bits(set)); skip > 0; --skip) set &= set - 1;
  return lowest_bit(set);
}

std::vector<int> Random::permutation(int count) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  shuffle(order);
  return order;
}

}  // namespace gridsmith::internal
