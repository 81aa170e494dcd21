#pragma once

#include <optional>

#include "puzzle/request.h"
#include "records/record.h"

namespace gridsmith::internal {

/// A puzzle with no solution or several that is one clue away from a proper one, its parent. The
/// record has its solutions, and the parent as the extra field "parent".
///
/// The parent is `proper`, which must be solved and graded, with as few more clues hidden as it
/// takes, and fits `request`. If it is `patterned`, none is hidden. Gives nothing if no good
/// near miss was found.
std::optional<Record> near_miss(Record proper, bool patterned, const Request& request,
                                Random& random, Budget& budget);

// Two ways in which a puzzle shows, with little or no solving, that it has no solution.

/// How many waves of the easy techniques pass before one meets a contradiction; kNoWaveLimit if
/// none does.
int waves_survived(const Logic& logic, Budget& budget);

/// Whether the signs run in a circle.
bool has_sign_cycle(const Rules& rules);

}  // namespace gridsmith::internal
