#include "core/level.h"

#include "core/text.h"

namespace gridsmith {

std::string_view level_name(Level level) {
  constexpr std::array kNames = {"easy", "medium", "hard", "expert", "extreme"};
  return kNames.at(static_cast<size_t>(level));
}

Level parse_level(std::string_view name) {
  for (const Level level : internal::kLevels) {
    if (internal::lower_case(name) == level_name(level)) return level;
  }
  internal::fail("unknown level '", name, "': the levels are easy, medium, hard, expert, extreme");
}

}  // namespace gridsmith
