#pragma once

#include "gridsmith/puzzle.h"

namespace gridsmith {

/// Short for `puzzle.solve({effort})`.
std::vector<Answer> solve(const Puzzle& puzzle, double effort = 1);

}  // namespace gridsmith
