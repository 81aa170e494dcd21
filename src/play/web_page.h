#pragma once

#include <string>

#include "records/record.h"

namespace gridsmith::internal::play {

/// The board and all the hints of a graded record, as JSON.
std::string game_json(const Record& record, Budget& budget);

/// The player with that game, as one file of HTML that asks for no other.
std::string web_page(std::string_view game);

}  // namespace gridsmith::internal::play
