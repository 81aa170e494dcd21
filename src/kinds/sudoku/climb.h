#pragma once

#include <optional>

#include "kinds/sudoku/clue_pool.h"

namespace gridsmith::internal::sudoku {

/// Changes a puzzle clue by clue, its grid included, until refutation no longer finishes it. Up to
/// 12x12, such puzzles are far too rare to meet by chance. Gives nothing if the climb stalls.
std::optional<ClueList> climb_to_extreme(GridClues& pool, Reducer& reducer, Random& random);

}  // namespace gridsmith::internal::sudoku
