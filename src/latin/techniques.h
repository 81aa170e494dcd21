#pragma once

#include "engine/board.h"
#include "latin/houses.h"

namespace gridsmith::internal::latin {

// The techniques that hold in any Latin grid. Those above the singles take it that the singles
// have nothing left to find.

/// singles.cpp
void scan_last_cells(const Houses& houses, Board& board);
void scan_naked_singles(const Houses& houses, Board& board);
void scan_hidden_singles_in_lines(const Houses& houses, Board& board);
void scan_hidden_singles_in_boxes(const Houses& houses, Board& board);

/// subsets.cpp: `size` cells of a house with `size` digits between them, and the reverse.
void scan_naked_subsets(const Houses& houses, int size, Board& board);
void scan_hidden_subsets(const Houses& houses, int size, Board& board);

/// fish.cpp: a digit that `size` rows hold only in `size` columns, and the reverse.
void scan_fish(const Houses& houses, int size, Board& board);

/// chains.cpp: of at most `longest` cells. An XY-chain of three is an XY-wing.
void scan_xy_chains(const Houses& houses, int longest, Board& board);
void scan_x_chains(const Houses& houses, int longest, Board& board);

/// wings.cpp
void scan_xyz_wings(const Houses& houses, Board& board);

}  // namespace gridsmith::internal::latin
