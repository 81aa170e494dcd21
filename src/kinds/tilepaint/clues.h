#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/mask.h"
#include "kinds/tilepaint/tiling.h"

namespace gridsmith::internal::tilepaint {

inline constexpr int kMaxSide = 100;

/// Each tile is a variable with the values 0, blank, and 1, painted.
inline constexpr Mask kBlank = bit(0);
inline constexpr Mask kPainted = bit(1);
inline constexpr Mask kOpen = kBlank | kPainted;

/// How many cells of a line are painted; nothing if that is hidden.
using LineSum = std::optional<int>;

struct Clues {
  Tiling tiling;
  /// One for each line of the tiling.
  std::vector<LineSum> sums;
};

/// What is left to do in a line whose sum is shown.
struct Remainder {
  /// Cells that must still be painted.
  int need = 0;
  /// Cells that must still be left blank.
  int slack = 0;

  /// The smaller this is, the nearer the line is to having a move.
  int gap() const { return std::min(need, slack); }
};

inline Remainder remainder_of(const Clues& clues, int line, std::span<const Mask> domains) {
  const int sum = *clues.sums[line];
  Remainder left = {sum, clues.tiling.length(line) - sum};
  for (const Part part : clues.tiling.parts(line)) {
    left.need -= domains[part.tile] == kPainted ? part.length : 0;
    left.slack -= domains[part.tile] == kBlank ? part.length : 0;
  }
  return left;
}

}  // namespace gridsmith::internal::tilepaint
