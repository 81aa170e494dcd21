#pragma once

#include "kinds/sudoku/clues.h"
#include "puzzle/form.h"

namespace gridsmith::internal::sudoku {

std::vector<Form> forms();

/// The puzzle, or its solution, drawn as Puzzle::text describes.
std::string drawn_text(const Clues& clues, const Solution* solution);

/// A cell below 1 is empty. Throws an Error for one above the side.
PuzzlePtr puzzle_of_cells(Size box, std::span<const int> cells);

Form solo_form();
Form url_form();

}  // namespace gridsmith::internal::sudoku
