#pragma once

#include "puzzle/kind.h"

namespace gridsmith::internal::sudoku {

Drafter make_drafter(const Request& request);

}  // namespace gridsmith::internal::sudoku
