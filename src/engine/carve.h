#pragma once

#include <functional>
#include <optional>

#include "engine/reduce.h"

namespace gridsmith::internal {

/// What to make of a pool's clues, and a kind's say in how.
struct Carving {
  /// The rung that may be used, which is extreme for any.
  Level rung = Level::kEasy;
  /// Whether the rung must also be needed.
  bool exact = false;
  bool minimal = false;
  /// Clues are put back until the score is no higher.
  std::optional<double> max_score;
  /// For grids where reducing to the end would make a puzzle too costly to prove, or to solve.
  bool stop_at_rung = false;

  /// Sorts clues into the order in which they should go, at random among equals.
  std::function<void(ClueList&)> arrange;
  /// Draws a clue that could be added to `clues`; nothing if this draw found none.
  std::function<std::optional<int>(const ClueList& clues)> draw_spare;
};

/// Reduces `clues`, which the rung must finish, in the order given. From a near miss it adds
/// clues and reduces again, for a while; then it gives nothing.
std::optional<ClueList> carve(Reducer& reducer, const ClueList& clues, const Carving& carving);

}  // namespace gridsmith::internal
