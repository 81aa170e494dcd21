#pragma once

#include <string>
#include <vector>

#include "gridsmith/puzzle.h"

/// Puzzles for a screen. These throw an Error for a puzzle that is too large for one, and all but
/// `board` unless it has exactly one solution.
namespace gridsmith::play {

/// The player as one file of HTML, with checking and hints.
std::string web_page(const Puzzle& puzzle, const Limits& limits = {});

// These give the JSON that the player reads, which src/play/page/types.d.ts describes.

/// The drawing, the variables, the keys that write in them, and up to two solutions.
std::string board(const Puzzle& puzzle, const Limits& limits = {});
/// The steps of Puzzle::explain, by those variables and keys.
std::string explanation(const Puzzle& puzzle, const Limits& limits = {});
/// `entries` has a key for each variable, or -1. Gives "null" if they finish the puzzle, and throws
/// an Error if one is wrong.
std::string hint(const Puzzle& puzzle, const std::vector<int>& entries, const Limits& limits = {});

}  // namespace gridsmith::play
