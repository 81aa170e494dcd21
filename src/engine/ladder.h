#pragma once

#include <array>
#include <cstddef>

#include "engine/technique.h"

namespace gridsmith::internal {

/// A kind's techniques, and beside them the functions that scan for them.
template <class Scan, size_t kCount>
struct Ladder {
  std::array<Technique, kCount> techniques;
  std::array<Scan, kCount> scans;
};

template <class Scan>
struct LadderEntry {
  Technique technique;
  Scan scan;
};

/// Lets a kind write its ladder as one table, with each scan on its technique's line.
template <class Scan, size_t kCount>
constexpr Ladder<Scan, kCount> make_ladder(const LadderEntry<Scan> (&entries)[kCount]) {
  Ladder<Scan, kCount> ladder{};
  for (size_t i = 0; i < kCount; ++i) {
    ladder.techniques[i] = entries[i].technique;
    ladder.scans[i] = entries[i].scan;
  }
  return ladder;
}

}  // namespace gridsmith::internal
