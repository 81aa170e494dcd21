#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/grid.h"
#include "sums/combinations.h"

namespace gridsmith::internal::kakuro {

using sums::Combinations, sums::combinations, sums::digit_sum, sums::kAllDigits, sums::kDigits,
    sums::kDigitSets, sums::kMaxSum, sums::kNoSum;

/// The longest side that is read, clue line included.
inline constexpr int kMaxSide = 100;

/// Indexes of whatever comes in twos, one each way.
inline constexpr int kAcross = 0;
inline constexpr int kDown = 1;
inline constexpr std::array kDirections = {kAcross, kDown};

/// The cell `count` places further along a run.
constexpr Cell along(Cell cell, int direction, int count) {
  return direction == kAcross ? Cell{cell.row, cell.col + count} : Cell{cell.row + count, cell.col};
}

/// One square as it is drawn: white, or a block with the sums of the runs that follow it.
struct Square {
  bool white = false;
  std::array<int, 2> sums = {kNoSum, kNoSum};
};

/// A whole stretch of white cells between blocks, even if it is one cell or has no sum.
struct Run {
  int direction = kAcross;
  int sum = kNoSum;
  int length = 0;
  std::array<int, kDigits> variables{};

  bool has_sum() const { return sum != kNoSum; }
  std::span<const int> cells() const { return {variables.data(), static_cast<size_t>(length)}; }
};

/// A grid as runs. Its variables are the white cells in reading order.
struct Clues {
  /// Throws an Error for a grid that is no Kakuro. Sums that no digits can make are no fault: such
  /// a puzzle has no solution.
  Clues(Size grid_size, std::span<const Square> squares);

  std::vector<Square> squares() const;

  int cell_count() const { return static_cast<int>(cells.size()); }
  int run_count() const { return static_cast<int>(runs.size()); }
  /// The block that shows the run's sum.
  Cell head(const Run& run) const { return along(cells[run.variables[0]], run.direction, -1); }
  /// The run that crosses `run` at `cell`.
  int crossing(int run, int cell) const { return runs_of[cell][0] + runs_of[cell][1] - run; }
  /// The runs that show a sum.
  std::vector<int> summed_runs() const;

  Size size;
  std::vector<Cell> cells;
  /// Those across, row by row, then those down, column by column.
  std::vector<Run> runs;
  /// For each variable, by direction.
  std::vector<std::array<int, 2>> runs_of;
};

}  // namespace gridsmith::internal::kakuro
