#pragma once

#include "kinds/tilepaint/clues.h"
#include "puzzle/form.h"

namespace gridsmith::internal::tilepaint {

/// The grid with walls round its tiles, and `solution`'s paint if there is one.
std::string write_drawn(const Clues& clues, const Solution* solution);
Claim claim_drawn(Table& table);
/// A table with a label in each cell; cells that touch and have one label are one tile.
Claim claim_labelled(Table& table);

PuzzlePtr read_puzzlink(const puzzlink::Url& url);
std::string write_puzzlink(const Puzzle& puzzle, std::vector<std::string>& warnings);

}  // namespace gridsmith::internal::tilepaint
