#pragma once

#include "puzzle/kind.h"

namespace gridsmith::internal::futoshiki {

const Kind& kind();

}  // namespace gridsmith::internal::futoshiki
