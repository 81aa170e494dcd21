#pragma once

#include "kinds/kakuro/filling.h"

namespace gridsmith::internal::kakuro {

inline constexpr int kTinyCells = 16;

/// An extreme puzzle on a layout of at most kTinyCells cells, or nothing if none turned up. These
/// are too few and far between for annealing to reach, but sums can be tried by the million.
std::optional<Filling> draw_tiny_extreme(Clues layout, Random& random, Budget& budget);

}  // namespace gridsmith::internal::kakuro
