#pragma once

#include <string>
#include <vector>

#include "gridsmith/error.h"
#include "gridsmith/level.h"
#include "gridsmith/puzzle.h"

namespace gridsmith {

struct Grade {
  struct Technique {
    std::string name;
    int steps = 0;
  };

  Level level = Level::kEasy;
  /// Rises with human effort.
  double score = 0;
  /// The techniques that the solve uses, from the easiest to the hardest.
  std::vector<Technique> techniques;
};

/// Solves a puzzle as a person would. Throws an Error unless it has exactly one solution, and
/// BudgetSpent if the search budget, which `effort` multiplies, is not enough.
Grade grade(const Puzzle& puzzle, double effort = 1);

/// The steps of that solve, each in plain words. Throws as `grade` does.
std::vector<std::string> explain(const Puzzle& puzzle, double effort = 1);

}  // namespace gridsmith
