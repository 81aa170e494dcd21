#pragma once

#include <optional>

#include "core/budget.h"
#include "core/random.h"
#include "engine/domains.h"
#include "kinds/hashi/chart.h"

namespace gridsmith::internal::hashi {

/// Unnumbered islands, and single bridges that connect them without a crossing.
struct Layout {
  Chart chart;
  Solution bridges;
};

/// Grows a tree of islands until no more fit. No two touch. Gives nothing if they came out too
/// sparse, or left a hole or a bare edge.
std::optional<Layout> grow_layout(Size size, Random& random, Budget& budget);

}  // namespace gridsmith::internal::hashi
