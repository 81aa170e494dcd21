#pragma once

#include "kinds/futoshiki/clues.h"
#include "puzzle/form.h"

namespace gridsmith::internal::futoshiki {

std::vector<Form> forms();

/// The puzzle, or its solution, drawn as Puzzle::text describes.
std::string drawn_text(const Clues& clues, const Solution* solution);

Form unequal_form();
Form minarism_form();

/// Clues with no givens or signs. Throws an Error for a side past the limit.
Clues blank_clues(int side);

/// Throws an Error for a digit above the side.
void set_given(Clues& clues, int cell, int digit);

/// Adds what `mark` says of a cell and the one to its right or below it: < or ^ that the first is
/// smaller, > or v that it is larger, and x both. Any other mark says nothing.
void add_mark(Clues& clues, int first, int second, char mark);

/// The inverse of add_mark: <, >, x or a space.
char mark_between(const Clues& clues, int first, int second);

}  // namespace gridsmith::internal::futoshiki
