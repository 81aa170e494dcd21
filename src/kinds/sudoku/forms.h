#pragma once

#include "kinds/sudoku/clues.h"
#include "puzzle/form.h"

namespace gridsmith::internal::sudoku {

std::vector<Form> forms();

}  // namespace gridsmith::internal::sudoku
