#pragma once

#include "kinds/hashi/chart.h"

namespace gridsmith::internal::hashi {

/// The bridges that an island's pairs are sure to have, and the most that they have room for.
struct Tally {
  int sure = 0;
  int room = 0;
};

/// Always adds up four pairs, as a loop of uncertain length costs more than the padding does.
inline Tally tally_of(const Network& network, int island, std::span<const Mask> domains) {
  // By open values: the fewest bridges in the low four bits, the most in the high four.
  static constexpr std::array<uint8_t, kAnyBridges + 1> kBounds = {0x00, 0x00, 0x11, 0x10,
                                                                   0x22, 0x20, 0x21, 0x20};
  const size_t count = network.pairs_of(island).size();
  if (count == 0) return {};
  int sum = 0;
#pragma GCC unroll 4
  for (size_t port = 0; port < 4; ++port) {
    sum += kBounds[domains[network.padded_pairs_of(island)[port]]] * static_cast<int>(port < count);
  }
  return {sum % 16, sum / 16};
}

}  // namespace gridsmith::internal::hashi
