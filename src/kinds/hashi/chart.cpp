#include "kinds/hashi/chart.h"

#include "core/text.h"

namespace gridsmith::internal::hashi {

std::optional<int> Chart::touching_pair() const {
  for (int pair = 0; pair < network.pair_count(); ++pair) {
    const Cell from = cell(network.ends(pair)[0]);
    const Cell to = cell(network.ends(pair)[1]);
    if (to.row - from.row + to.col - from.col == 1) return pair;
  }
  return std::nullopt;
}

std::string Chart::island_name(int island) const {
  return hashi::island_name(clues.islands[island]);
}

std::string Chart::pair_name(int pair) const {
  const auto [first, second] = network.ends(pair);
  return cat(cell_name(cell(first)), '-', cell_name(cell(second)));
}

std::string Chart::claim(int pair, Mask values) const {
  static constexpr std::array<std::string_view, kAnyBridges + 1> kByMask = {
      "no possible number of bridges",
      "no bridge",
      "exactly one bridge",
      "at most one bridge",
      "two bridges",
      "two bridges or none",
      "at least one bridge",
      "up to two bridges"};
  return cat(pair_name(pair), " has ", kByMask[values & kAnyBridges]);
}

}  // namespace gridsmith::internal::hashi
