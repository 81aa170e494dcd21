#pragma once

#include "engine/logic.h"

namespace gridsmith::internal {

/// The uniqueness check: up to two solutions, by DLX where the kind fits exact cover, and else by
/// the propagating search.
Solutions prove(const Logic& logic, Budget& budget);

/// The same count by the quickest way that the kind has.
Solutions solve(const Logic& logic, Budget& budget);

}  // namespace gridsmith::internal
