#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/board.h"
#include "kinds/kakuro/clues.h"

namespace gridsmith::internal::kakuro {

/// "across" or "down".
std::string direction_name(int direction);

/// "the 17 across from r2c3", or without a sum "the run across from r2c3".
std::string run_name(const Clues& clues, const Run& run);

/// "r2c3 and r2c4".
std::string cell_list(const Clues& clues, std::span<const int> variables);

/// "1, 2 or 4", with `last` before the last digit.
std::string digit_list(Mask digits, std::string_view last = "or");

/// "1+2+6 or 1+3+5".
std::string combination_list(std::span<const Mask> sets);

/// What the board's latest move does: "r2c3 is 4; r2c4 and r2c5 cannot be 1".
std::string latest_effects(const Clues& clues, const Board& board);

}  // namespace gridsmith::internal::kakuro
