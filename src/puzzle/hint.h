#pragma once

#include <string>
#include <vector>

#include "engine/grade.h"
#include "puzzle/position.h"

namespace gridsmith::internal {

/// All of it is empty for a finished puzzle.
struct Hint {
  /// The variables whose entry or pencil marks rule out their true value. With any, there are no
  /// steps.
  std::vector<int> mistakes;
  /// What is open before the first step.
  Domains start;
  /// The easiest way on, which ends by placing something that the player has not.
  std::vector<Step> steps;
  /// Of the first of the hardest steps: "row 3", and its technique's name.
  std::string where;
  std::string_view technique;
};

Hint hint(const Logic& logic, const Position& position, const Solution& solution, Budget& budget);

}  // namespace gridsmith::internal
