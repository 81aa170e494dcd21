#pragma once

#include "puzzle/kind.h"

namespace gridsmith::internal::kakuro {

/// Throws an Error for a size that is not generated.
Drafter drafter(const Request& request);

}  // namespace gridsmith::internal::kakuro
