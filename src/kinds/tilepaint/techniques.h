#pragma once

#include "engine/board.h"
#include "kinds/tilepaint/clues.h"

namespace gridsmith::internal::tilepaint {

// Within one line, whose sum is shown.

/// A line that has all its painted cells, or all its blank ones, settles its other tiles.
void finished_line(const Clues& clues, int line, Board& board);
/// A tile longer than a line's need is blank, and one longer than its slack is painted.
void too_long(const Clues& clues, int line, Board& board);
/// A line's only open tile of odd length is painted exactly if the need is odd.
void parity(const Clues& clues, int line, Board& board);
/// What all ways of making a line's need from its open tiles agree on.
void subset_sum(const Clues& clues, int line, Board& board);

// Across lines.

/// Reports a contradiction if all sums are shown and the rows' total is not the columns'.
void check_totals(const Clues& clues, Board& board);
/// The rows and the columns count the same cells, which bears on the lines with hidden sums.
void totals(const Clues& clues, Board& board);
/// Subset sums in the difference of two parallel lines, where their common tiles cancel.
void line_difference(const Clues& clues, Board& board);
/// What all ways of meeting the sums of two parallel lines at once agree on.
void two_lines(const Clues& clues, Board& board);

}  // namespace gridsmith::internal::tilepaint
