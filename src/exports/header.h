#pragma once

#include <string>
#include <string_view>

#include "puzzle/puzzle.h"

namespace gridsmith::internal {

/// "x1" for variable 0: what the exports call it.
std::string unknown(int variable);

/// Lines that say what each unknown stands for, and what its numbers mean.
std::string legend(const Puzzle& puzzle, const Rules& rules);

/// The puzzle's name and drawing and then `notes`, with `mark` before every line.
std::string header_comment(const Puzzle& puzzle, std::string_view mark, const std::string& notes);

}  // namespace gridsmith::internal
