#pragma once

#include "core/domains.h"
#include "proof/rules.h"

namespace gridsmith::internal::testing {

/// Up to `limit` solutions by plain backtracking. It shares no deduction with the engine.
Solutions naive_solutions(const Rules& rules, int limit);

}  // namespace gridsmith::internal::testing
