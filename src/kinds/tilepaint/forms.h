#pragma once

#include "core/domains.h"
#include "kinds/tilepaint/clues.h"
#include "notation/lines.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal::tilepaint {

/// The grid with walls round its tiles, and `solution`'s paint if there is one.
std::string write_drawn(const Clues& clues, const Solution* solution);

// Each is a Form's `read` or `write`.

PuzzlePtr read_drawn(Lines& lines);
/// A table with a label in each cell; cells that touch and have one label are one tile.
PuzzlePtr read_labelled(Lines& lines);

PuzzlePtr read_puzzlink(Lines& lines);
std::string write_puzzlink(const Puzzle& puzzle, std::vector<std::string>& warnings);

}  // namespace gridsmith::internal::tilepaint
