#pragma once

#include "kinds/skyscrapers/edges.h"

namespace gridsmith::internal::skyscrapers {

const Kind& kind();

/// `counts` as Edges has them. Throws an Error for a side past kMaxSide, or a count above the side.
PuzzlePtr make_puzzle(int side, latin::Givens givens, std::span<const int> counts);

// forms.cpp

std::vector<Form> forms();

// text_form.cpp

Claim claim_text(Table& table);
/// As Puzzle::text.
std::string drawn_text(const Puzzle& puzzle, const Solution* solution);

}  // namespace gridsmith::internal::skyscrapers
