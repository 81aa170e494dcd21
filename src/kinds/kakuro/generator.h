#pragma once

#include <optional>

#include "kinds/kakuro/clues.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::kakuro {

/// Throws an Error for a size that is not generated.
Drafter drafter(const Request& request);

// Layouts (layout.cpp).

/// The sides that are generated, clue line included.
inline constexpr int kMinGeneratedSide = 5;
inline constexpr int kMaxGeneratedSide = 32;

/// A grid without sums that looks like a published one: symmetric under a half turn, connected,
/// with runs of 2 to 9 cells. More `openness` gives more white and longer runs; from 0 to 1
/// it spans the published range.
/// Nothing if this attempt failed.
std::optional<Clues> draw_layout(Size size, double openness, Random& random, Budget& budget);

}  // namespace gridsmith::internal::kakuro
