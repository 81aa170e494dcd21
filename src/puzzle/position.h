#pragma once

#include <vector>

#include "core/domains.h"

namespace gridsmith::internal {

/// How far a player has got, rightly or wrongly. Both lists go by variable.
struct Position {
  static constexpr int kEmpty = -1;

  /// The values that the player's entries and pencil marks leave. One drawn bridge leaves 1 and 2.
  Domains allowed;
  /// The value that the page shows, or kEmpty. A given shows, and so do 0 bridges.
  std::vector<int> shown;
};

}  // namespace gridsmith::internal
