#pragma once

#include "puzzle/kind.h"

namespace gridsmith::internal::sudoku {

void tidy_options(Request& request);
Drafter make_drafter(const Request& request);

}  // namespace gridsmith::internal::sudoku
