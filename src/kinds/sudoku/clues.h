#pragma once

#include "latin/shape.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal::sudoku {

struct Clues {
  /// The rows and columns of one box.
  Size box;
  latin::Givens givens;

  int side() const { return box.area(); }
  Size size() const { return {side(), side()}; }
  bool operator==(const Clues&) const = default;
};

/// The squarest box for a side, never taller than wide: 2x3 for 6. Throws an Error if there is
/// none.
Size usual_box(int side);

/// Throws an Error for a box one cell thin, a side past latin::kMaxSide or a digit above the side.
PuzzlePtr make_puzzle(Clues clues);

/// The clues of a puzzle of this kind.
const Clues& clues_of(const Puzzle& puzzle);

}  // namespace gridsmith::internal::sudoku
