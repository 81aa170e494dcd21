#pragma once

#include "core/level.h"
#include "kinds/kakuro/filling.h"

namespace gridsmith::internal::kakuro {

/// Hides sums of a puzzle that `level` solves, until hiding any other would give it a second
/// solution. The level still solves it, but its digits may have changed. False if that failed.
bool hide_sums(Filling& filling, Level level, Random& random, Budget& budget);

}  // namespace gridsmith::internal::kakuro
