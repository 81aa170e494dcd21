#pragma once

#include <string>
#include <vector>

#include "kinds/futoshiki/clues.h"
#include "notation/lines.h"

/// What Futoshiki's forms share, and their readers and writers as Form describes them.
namespace gridsmith::internal::futoshiki {

/// Clues with no givens or signs. Throws an Error for a side past the limit.
Clues blank_clues(int side);

/// Throws an Error for a digit above the side.
void set_given(Clues& clues, int cell, int digit);

/// Adds what `mark` says of a cell and the one to its right or below it: < or ^ that the first is
/// smaller, > or v that it is larger, and x both. Any other mark says nothing.
void add_mark(Clues& clues, int first, int second, char mark);

/// The inverse of add_mark: <, >, x or a space.
char mark_between(const Clues& clues, int first, int second);

PuzzlePtr read_drawn(Lines& lines);
PuzzlePtr read_blocks(Lines& lines);
PuzzlePtr read_dashed_line(Lines& lines);
PuzzlePtr refuse_pair_list(Lines& lines);

PuzzlePtr read_unequal(Lines& lines);
std::string write_unequal(const Puzzle& puzzle, std::vector<std::string>& warnings);
PuzzlePtr read_minarism(Lines& lines);
std::string write_minarism(const Puzzle& puzzle, std::vector<std::string>& warnings);

}  // namespace gridsmith::internal::futoshiki
