#pragma once

#include "puzzle/kind.h"

namespace gridsmith::internal::futoshiki {

Drafter make_drafter(const Request& request);

}  // namespace gridsmith::internal::futoshiki
