#pragma once

#include <string>
#include <vector>

#include "kinds/sudoku/clues.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::sudoku {

std::vector<Form> forms();

/// The puzzle, or its solution, drawn as Puzzle::text describes.
std::string drawn_text(const Clues& clues, const Solution* solution);

}  // namespace gridsmith::internal::sudoku
