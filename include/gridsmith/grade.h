#pragma once

#include "gridsmith/puzzle.h"

namespace gridsmith {

/// Short for `puzzle.grade({effort})`.
Grade grade(const Puzzle& puzzle, double effort = 1);

/// The text of each step of `puzzle.explain({effort})`.
std::vector<std::string> explain(const Puzzle& puzzle, double effort = 1);

}  // namespace gridsmith
