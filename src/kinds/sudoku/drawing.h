#pragma once

#include "kinds/sudoku/clues.h"
#include "puzzle/canvas.h"

namespace gridsmith::internal::sudoku {

Point drawing_extent(const Clues& clues);

/// The view's variables are the cells.
void draw_puzzle(const Clues& clues, Canvas& canvas, const View& view);

}  // namespace gridsmith::internal::sudoku
