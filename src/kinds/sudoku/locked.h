#pragma once

#include "engine/board.h"
#include "latin/houses.h"

namespace gridsmith::internal::sudoku {

/// A digit that a box has only on one line is nowhere else on that line, and the reverse.
void scan_locked_candidates(const latin::Houses& houses, Board& board);

}  // namespace gridsmith::internal::sudoku
