#pragma once

#include "cages/cages.h"

namespace gridsmith::internal::killer {

const Kind& kind();

/// The cages are all sums. Throws an Error for those that cages::Cages refuses, or a sum past 45.
PuzzlePtr make_puzzle(Size box, latin::Givens givens, const std::vector<cages::Cage>& list);

// drawing.cpp

/// From the corner of a cage to that of its sum.
inline constexpr double kLabelInset = 0.085;

/// A dashed line just inside the cage, with a gap for its sum.
void draw_dashes(const cages::Cages& family, const cages::Cage& cage, Canvas& canvas);

// forms.cpp

std::vector<Form> forms();
/// As Puzzle::text.
std::string drawn_text(const Puzzle& puzzle, const Solution* solution);

}  // namespace gridsmith::internal::killer
