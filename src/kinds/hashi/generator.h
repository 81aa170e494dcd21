#pragma once

#include <optional>

#include "kinds/hashi/grid.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::hashi {

Drafter drafter(const Request& request);

// Layouts (layout.cpp).

/// Unnumbered islands, and single bridges that connect them without a crossing.
struct Layout {
  Grid grid;
  Solution bridges;
  /// The pairs of the core, in order. They have the core's own bridges, which must stay.
  std::vector<int> core_pairs;
};

/// Grows a tree of islands until no more fit. No two touch. Gives nothing if they came out too
/// sparse, or left a hole or a bare edge.
std::optional<Layout> grow_layout(Size size, Random& random, Budget& budget);
/// The same, outwards from a smaller puzzle and its answer, which is put in a corner.
std::optional<Layout> grow_layout_around(const Grid& core, const Solution& answer, Size size,
                                         Random& random, Budget& budget);

}  // namespace gridsmith::internal::hashi
