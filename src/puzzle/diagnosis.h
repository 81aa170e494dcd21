#pragma once

#include <string>

#include "puzzle/puzzle.h"

namespace gridsmith::internal {

/// A few sentences on one line: why the puzzle has no solution, or what would make it unique. Empty
/// if it has just one. It takes at most a fiftieth of what is left of `budget`, and then says only
/// what it knows, so it never throws BudgetSpent.
std::string diagnose(const Puzzle& puzzle, const Solutions& solutions, Budget& budget);

}  // namespace gridsmith::internal
