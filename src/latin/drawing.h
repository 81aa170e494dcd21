#pragma once

#include <array>

#include "latin/shape.h"
#include "puzzle/canvas.h"

namespace gridsmith::internal::latin {

/// The corners of the cell whose top left corner is `corner`.
std::array<Point, 4> cell_square(Point corner);

/// Draws all that is inside the cells: highlights, givens, answers and candidates. `pitch` is the
/// distance from one cell to the next. Lines drawn afterwards lie on top.
void draw_cells(const Givens& givens, int side, double pitch, Canvas& canvas, const View& view);

}  // namespace gridsmith::internal::latin
