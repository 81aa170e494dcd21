#pragma once

#include "puzzle/kind.h"

namespace gridsmith::internal::tilepaint {

/// Kind::drafter.
Drafter tile_drafter(const Request& request);

}  // namespace gridsmith::internal::tilepaint
