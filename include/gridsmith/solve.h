#pragma once

#include <string>
#include <vector>

#include "gridsmith/error.h"
#include "gridsmith/puzzle.h"

namespace gridsmith {

struct Answer {
  /// The solved puzzle, drawn for people.
  std::string text;
  /// The value of the field `solution` in JSON Lines.
  std::string json;
};

/// No answer, the only one, or two of several. Throws BudgetSpent if the search budget, which
/// `effort` multiplies, is not enough to tell.
std::vector<Answer> solve(const Puzzle& puzzle, double effort = 1);

}  // namespace gridsmith
