#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "kinds/sudoku/clues.h"
#include "notation/lines.h"

/// What Sudoku's forms share, and their readers and writers as Form describes them.
namespace gridsmith::internal::sudoku {

inline constexpr std::array kUsualSides = {4, 6, 8, 9, 12, 16};

/// A typed cell is the number that it shows, with A for 10, or this for a mark such as a dot.
inline constexpr int kEmptyMark = -1;
std::optional<int> typed_cell(char symbol);

/// Throws an Error for a number above the side. In a grid with letters, where a mark shows the
/// empty cells, a 0 means that the digits count from 0.
PuzzlePtr puzzle_of_cells(Size box, const std::vector<int>& cells, bool lettered);

PuzzlePtr read_grid(Lines& lines);
PuzzlePtr read_cell_line(Lines& lines);

PuzzlePtr read_solo(Lines& lines);
std::string write_solo(const Puzzle& puzzle, std::vector<std::string>& warnings);
PuzzlePtr read_sudoku_url(Lines& lines);
std::string write_sudoku_url(const Puzzle& puzzle, std::vector<std::string>& warnings);

}  // namespace gridsmith::internal::sudoku
