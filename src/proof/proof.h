#pragma once

#include "core/budget.h"
#include "proof/rules.h"

namespace gridsmith::internal {

// The second opinion on every puzzle. It knows only the rules, and this folder shares no code with
// the techniques or kernels, so no fault of theirs can fool it too.

/// Up to two solutions.
Solutions prove(const Rules& rules, Budget& budget);

/// Whether `claimed` is right: each keeps the rules, two differ, and with fewer there is no other.
bool proves(const Rules& rules, const Solutions& claimed, Budget& budget);

/// Whether adding and subtracting the sums gives a contradiction, as when the rows' total is not
/// the columns', or an odd number should be even. A search would take very long to see that.
bool sums_clash(const Rules& rules, Budget& budget);

}  // namespace gridsmith::internal
