#pragma once

#include <vector>

#include "latin/houses.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::futoshiki {

/// Between two neighbouring cells, numbered row by row.
struct Sign {
  int smaller = 0;
  int larger = 0;

  auto operator<=>(const Sign&) const = default;
};

/// A puzzle as its written forms see it.
struct Clues {
  int side = 0;
  latin::Givens givens;
  /// Two neighbours may have a sign each way; such a puzzle has no solution.
  std::vector<Sign> signs;

  Size size() const { return {side, side}; }
  bool operator==(const Clues&) const = default;
};

const Kind& kind();

/// Drops repeated signs. Throws an Error for a side past latin::kMaxSide, a digit
/// above the side, or a sign between cells that are not neighbours.
PuzzlePtr make_puzzle(Clues clues);

/// The clues of a puzzle of this kind, with the signs in rising order.
Clues clues_of(const Puzzle& puzzle);

}  // namespace gridsmith::internal::futoshiki
