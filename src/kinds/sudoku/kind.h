#pragma once

#include "puzzle/kind.h"

namespace gridsmith::internal::sudoku {

const Kind& kind();

}  // namespace gridsmith::internal::sudoku
