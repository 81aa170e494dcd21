#pragma once

#include <string>

#include "play/board.h"

// Steps as the player in a browser shows them on the grid. `solution` must be the only one.
namespace gridsmith::internal::play {

/// The whole path that `explain` tells.
std::string explanation_json(const Puzzle& puzzle, const Solution& solution, Budget& budget);

/// The hint for a player who has made these entries: "null" if they finish the puzzle. Throws an
/// Error if one is wrong.
std::string hint_json(const Puzzle& puzzle, const Solution& solution, const Pressed& entries,
                      Budget& budget);

/// The hints of a player who takes every one, for a page that has no solver to ask. Each rests on
/// the entries of those before it, and on nothing that they ruled out.
std::string hints_json(const Puzzle& puzzle, const Solution& solution, Budget& budget);

}  // namespace gridsmith::internal::play
