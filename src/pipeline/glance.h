#pragma once

#include <optional>

#include "engine/logic.h"
#include "proof/rules.h"

namespace gridsmith::internal {

// The ways in which a puzzle shows, with little or no solving, that it has no solution.

/// How many waves of the easy rung pass before one meets a contradiction, where a wave makes every
/// deduction that is open. Nothing if the rung never meets one.
std::optional<int> waves_survived(const Logic& logic, Budget& budget);

/// Whether the signs run in a circle.
bool has_sign_cycle(const Rules& rules);

}  // namespace gridsmith::internal
