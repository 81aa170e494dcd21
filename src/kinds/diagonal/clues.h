#pragma once

#include "latin/puzzle.h"

namespace gridsmith::internal::diagonal {

const Kind& kind();

PuzzlePtr make_puzzle(Size box, latin::Givens givens);

// forms.cpp

std::vector<Form> forms();
/// As Puzzle::text.
std::string drawn_text(const Puzzle& puzzle, const Solution* solution);

}  // namespace gridsmith::internal::diagonal
