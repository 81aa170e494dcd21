#pragma once

#include "engine/logic.h"
#include "engine/propagator.h"

namespace gridsmith::internal {

// The two techniques that top every ladder, for domains on which the kind's own find nothing.

/// Reports the values whose assumption the easy level refutes in the fewest waves; of those, the
/// ones in the variables with the fewest values, as people try a choice of two first.
void scan_refutations(Propagator& propagator, const Domains& domains, const Solution& solution,
                      Board& board);

/// Enters the true values that let the easy level get furthest, in place of a deeper search.
void scan_search(Propagator& propagator, const Domains& domains, const Solution& solution,
                 Board& board);

}  // namespace gridsmith::internal
