#pragma once

#include "latin/puzzle.h"

namespace gridsmith::internal::jigsaw {

const Kind& kind();

/// `regions` has any number for each cell, the same within a region. Throws an Error unless each
/// region hangs together and has `side` cells.
PuzzlePtr make_puzzle(int side, std::span<const int> regions, latin::Givens givens);

// regions.cpp

/// The houses of such regions, which are numbered by their first cells.
std::shared_ptr<const latin::Houses> houses_of(int side, std::span<const int> regions);
/// Irregular ones, none a plain row or column. They may have no solution.
std::shared_ptr<const latin::Houses> random_houses(int side, Random& random);

/// leftovers.cpp: where as many regions as lines nearly fill those lines, the cells that stick out
/// hold the same digits as those that are left in.
void scan_leftovers(const latin::Grid& grid, Board& board);

// forms.cpp

std::vector<Form> forms();
/// As Puzzle::text.
std::string drawn_text(const Puzzle& puzzle, const Solution* solution);

}  // namespace gridsmith::internal::jigsaw
