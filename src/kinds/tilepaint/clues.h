#pragma once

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

}  // namespace gridsmith::internal::tilepaint
