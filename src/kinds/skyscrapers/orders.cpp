// The orders of a line, without listing them. After some cells, all that matters is which heights
// are used, and how many towers each end has seen of them: a tower is seen from the front if it is
// above all that are used, and from the back if it is above all that are not.

#include <bitset>

#include "kinds/skyscrapers/techniques.h"

namespace gridsmith::internal::skyscrapers {
namespace {

constexpr int kSets = 1 << kMaxSide;

/// Pairs of counts, as bits. With a back of 2 and a front of 1:
///
///     bit      0  1  2  3    4  5  6  7
///     front    0  0  0  0    1  1  1  1
///     back     0  1  2  -    0  1  2  -      where - takes what passes the clue
using Counts = uint64_t;

/// Whether the cells from `depth` on can show just `unseen` more towers. Notes the heights that do.
bool try_orders(std::span<const Mask> open, size_t depth, unsigned used, Mask tallest, int unseen,
                Heights& heights) {
  for (; depth < open.size() && !has_several(open[depth]); ++depth) {
    unseen -= open[depth] > tallest ? 1 : 0;
    tallest = std::max(tallest, open[depth]);
  }
  if (depth == open.size() || unseen < 0) return unseen == 0;
  bool found = false;
  for (const int value : Bits(open[depth] & ~used)) {
    const Mask height = bit(value);
    if (!try_orders(open, depth + 1, used | height, std::max(tallest, height),
                    unseen - (height > tallest ? 1 : 0), heights))
      continue;
    heights[depth] |= height;
    found = true;
  }
  return found;
}

}  // namespace

Heights heights_in_few_orders(std::span<const Mask> open, int front) {
  Heights heights{};
  unsigned used = 0;
  unsigned repeated = 0;
  for (size_t depth = 0; depth < open.size(); ++depth) {
    heights[depth] = has_several(open[depth]) ? 0 : open[depth];
    repeated |= used & heights[depth];
    used |= heights[depth];
  }
  return repeated == 0 && try_orders(open, 0, used, 0, front, heights) ? heights : Heights{};
}

Heights heights_in_orders(std::span<const Mask> open, int front, int back) {
  const int length = static_cast<int>(open.size());
  Heights heights{};
  // Only the tallest is seen from both ends.
  if (front + back > length + 1) return heights;
  const int stride = back + 2;
  Counts within = 0;
  for (int seen = 0; seen <= front; ++seen)
    within |= Counts{first_bits(back + 1)} << (seen * stride);
  const unsigned all = back > 0 ? first_bits(length) : ~0U;
  const auto shift = [&](unsigned used, int value) {
    return (bit(value) > used ? stride : 0) + ((all & ~used) >> value == 1 ? 1 : 0);
  };

  std::array<Counts, kSets> counts;
  std::array<Mask, kSets> sets;
  std::bitset<kSets> is_reached;
  int end = 1;
  sets[0] = 0;
  counts[0] = 1;
  int next = 0;
  for (; next < end && count_bits(sets[next]) < length; ++next) {
    const unsigned used = sets[next];
    for (const int value : Bits(open[count_bits(used)] & ~used)) {
      const Counts after = (counts[used] << shift(used, value)) & within;
      const unsigned set = used | bit(value);
      if (after == 0) continue;
      if (!is_reached[set]) counts[sets[end++] = set] = 0;
      is_reached[set] = true;
      counts[set] |= after;
    }
  }

  // Back from the end, each set keeps only the counts that lead to the clues.
  for (int full = next; full < end; ++full)
    counts[sets[full]] &= Counts{1} << (front * stride + back);
  while (next-- > 0) {
    const unsigned used = sets[next];
    const Counts before = std::exchange(counts[used], 0);
    for (const int value : Bits(open[count_bits(used)] & ~used)) {
      if (!is_reached[used | bit(value)]) continue;
      const Counts useful = (counts[used | bit(value)] >> shift(used, value)) & before;
      counts[used] |= useful;
      heights[count_bits(used)] |= useful != 0 ? bit(value) : 0;
    }
  }
  return heights;
}

}  // namespace gridsmith::internal::skyscrapers
