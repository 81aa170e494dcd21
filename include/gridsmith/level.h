#pragma once

#include <string_view>

namespace gridsmith {

/// How hard the techniques are that a puzzle needs.
enum class Level { kEasy, kMedium, kHard, kExpert, kExtreme };

/// "easy", "medium", "hard", "expert" or "extreme".
std::string_view level_name(Level level);

/// The inverse of level_name, in any letter case. Throws Error for any other word.
Level parse_level(std::string_view name);

}  // namespace gridsmith
