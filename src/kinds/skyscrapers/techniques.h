#pragma once

#include "engine/board.h"
#include "kinds/skyscrapers/edges.h"

namespace gridsmith::internal::skyscrapers {

/// A set of heights for each cell of a sight.
using Heights = std::array<Mask, kMaxSide>;

/// orders.cpp: each cell's heights in the orders of `open` that repeat none, and show `front`
/// towers from the start. Unless it is 0, they also show `back` from the end, which needs the whole
/// line.
Heights heights_in_orders(std::span<const Mask> open, int front, int back = 0);
/// The same by trying them all, which is quicker where at most three cells are open.
Heights heights_in_few_orders(std::span<const Mask> open, int front);

/// A 1 sees only the tallest tower, and the highest count sees them all.
void scan_one_or_all(const latin::Grid& grid, Board& board);
/// However many are seen before a tower, enough taller ones must be left behind it.
void scan_distances(const latin::Grid& grid, Board& board);
/// A 2 sees the first tower and the tallest, so the second tallest is not between them.
void scan_twos(const latin::Grid& grid, Board& board);
/// The orders of the towers in view, where at most three are open.
void scan_last_orders(const latin::Grid& grid, Board& board);
/// The orders of a line that suit one clue, or both.
void scan_line_orders(const latin::Grid& grid, Board& board);
void scan_both_ends(const latin::Grid& grid, Board& board);

/// The first four, for the kernel. False on a contradiction.
bool narrow_easily(const Sight& sight, Domains& domains);

}  // namespace gridsmith::internal::skyscrapers
