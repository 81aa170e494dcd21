#pragma once

#include <array>
#include <span>

#include "engine/grade.h"

namespace gridsmith::internal {

/// The measures of a solve that the score weighs.
using Effort = std::array<double, 3>;

Effort measure_effort(std::span<const Round> rounds);

double score(const Effort& effort);

}  // namespace gridsmith::internal
