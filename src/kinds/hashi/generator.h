#pragma once

#include "puzzle/kind.h"

namespace gridsmith::internal::hashi {

Drafter drafter(const Request& request);

}  // namespace gridsmith::internal::hashi
