#pragma once

#include "cages/cages.h"

namespace gridsmith::internal::calcudoku {

const Kind& kind();

/// Throws an Error for cages that cages::Cages refuses, a target out of range, or a minus or divide
/// that is not on two cells.
PuzzlePtr make_puzzle(int side, latin::Givens givens, const std::vector<cages::Cage>& list);

// forms.cpp

std::vector<Form> forms();
/// As Puzzle::text.
std::string drawn_text(const Puzzle& puzzle, const Solution* solution);

}  // namespace gridsmith::internal::calcudoku
