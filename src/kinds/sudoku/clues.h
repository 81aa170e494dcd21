#pragma once

#include "latin/houses.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::sudoku {

const Kind& kind();

/// A puzzle as its written forms see it.
struct Clues {
  /// The rows and columns of one box.
  Size box;
  latin::Givens givens;

  int side() const { return box.area(); }
  Size size() const { return {side(), side()}; }
  bool operator==(const Clues&) const = default;
};

using latin::usual_box;

/// Throws an Error for a box one cell thin, a side past latin::kMaxSide or a digit above the side.
PuzzlePtr make_puzzle(Clues clues);

/// The clues of a puzzle of this kind.
Clues clues_of(const Puzzle& puzzle);

/// answer_class.cpp: equal for full grids that differ by swaps of rows, columns, bands and stacks,
/// by transposing and by renaming digits. The least image under so many swaps would take too long
/// to find, so this sums up what they leave alone. Unrelated grids seldom share it, which only
/// keeps them together too.
uint64_t answer_class(const latin::Houses& houses, const Solution& grid);

/// bands.cpp: latin::Variant::quick_search, for boxes of 3x3.
bool search_bands(const Domains& domains, int limit, Solutions* found, Budget& budget);

}  // namespace gridsmith::internal::sudoku
