#pragma once

#include "cages/fillings.h"
#include "engine/board.h"

namespace gridsmith::internal::cages {

// techniques.cpp: one cage at a time.

/// A cage's last empty cell, where its target leaves one digit.
void scan_last_cells(const latin::Grid& grid, Board& board);
/// digits_of_few_fillings and rough_digits.
void scan_few_fillings(const latin::Grid& grid, Board& board);
void scan_rough_digits(const latin::Grid& grid, Board& board);
/// A digit that no filling has in a cell.
void scan_all_fillings(const latin::Grid& grid, Board& board);
/// A digit that every filling has within one house is nowhere else in that house.
void scan_needed_digits(const latin::Grid& grid, Board& board);
/// A digit that a house has room for only within one cage must be there in its filling.
void scan_confined_digits(const latin::Grid& grid, Board& board);

// totals.cpp: a house holds each digit once, so its sum and product are known. Those of the cages
// that nearly cover some houses then tell that of the cells that are left in, or stick out.

void scan_sums_of_one_cell(const latin::Grid& grid, Board& board);
void scan_sums_of_few_cells(const latin::Grid& grid, Board& board);
void scan_products(const latin::Grid& grid, Board& board);

/// Reports that the cells keep only `digits`.
void keep_digits(const Cage& cage, const Digits& digits, Board& board);

/// Why some cells keep only some digits.
struct Argument {
  std::string text;
  /// What it leaves each cell by itself, unless it says that it looks at the candidates.
  std::optional<Digits> alone;
};

/// The argument and what follows: "..., so r1c1 is 2; r1c2 and r1c3 are not 5".
std::string conclusion_told(const Argument& why, const latin::Houses& houses, const Cage& cage,
                            const Digits& digits, const Board& board);

}  // namespace gridsmith::internal::cages
