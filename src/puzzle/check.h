#pragma once

#include <optional>
#include <string>

#include "engine/domains.h"
#include "puzzle/rules.h"

namespace gridsmith::internal {

/// The demand of the first rule that `answer` breaks, or nothing if it solves the puzzle. It uses
/// no solver, so it is also a check on them. `answer` has a value in range for every variable.
std::optional<std::string> first_broken_rule(const Rules& rules, const Solution& answer);

}  // namespace gridsmith::internal
