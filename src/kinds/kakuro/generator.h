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

// Tiny extremes (tiny_extreme.cpp).

/// On so few cells, extreme puzzles are too far between for annealing to reach, but sums can be
/// tried by the million.
inline constexpr int kTinyCells = 16;

/// Gives a tiny layout the sums of an extreme puzzle and returns its answer, if one turns up.
std::optional<Solution> sift_tiny_extreme(Clues& layout, Random& random, Budget& budget);

}  // namespace gridsmith::internal::kakuro
