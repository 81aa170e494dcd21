#pragma once

#include "kinds/hashi/steering.h"

namespace gridsmith::internal::hashi {

/// Hides numbers of a draft that is within `level`, and keeps it so, until uniqueness needs all
/// that remain. False if a bounded number of changes did not get there.
bool minimize(Draft& draft, Steering& steering, Level level, Random& random);

}  // namespace gridsmith::internal::hashi
