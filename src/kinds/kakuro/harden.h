#pragma once

#include "core/level.h"
#include "kinds/kakuro/filling.h"

namespace gridsmith::internal::kakuro {

/// Edits a puzzle of at most `level`, which must not be easy, until it is of just that level.
/// False if it stays easier.
bool harden(Filling& filling, Level level, Random& random, Budget& budget);

}  // namespace gridsmith::internal::kakuro
