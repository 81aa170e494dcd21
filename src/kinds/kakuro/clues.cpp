#include "kinds/kakuro/clues.h"

#include "core/text.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {
namespace {

constexpr int kBlock = -1;

/// Adds the run that follows the block at `head`, if there is one.
void add_run(Clues& clues, std::span<const int> variable_at, Cell head, int direction, int sum) {
  Run run = {direction, sum};
  for (Cell cell = along(head, direction, 1); clues.size.contains(cell);
       cell = along(cell, direction, 1)) {
    const int variable = variable_at[clues.size.index(cell)];
    if (variable == kBlock) break;
    if (run.length == kDigits) fail(run_name(clues, run), " is longer than ", kDigits, " cells");
    run.variables[run.length++] = variable;
    clues.runs_of[variable][direction] = clues.run_count();
  }
  if (run.length > 0) {
    clues.runs.push_back(run);
  } else if (run.has_sum()) {
    fail(cell_name(head), " has the sum ", sum, " ", direction_name(direction),
         ", but no white cell follows it that way");
  }
}

}  // namespace

Clues::Clues(Size grid_size, std::span<const Square> squares) : size(grid_size) {
  std::vector<int> variable_at(size.area(), kBlock);
  for (int index = 0; index < size.area(); ++index) {
    if (!squares[index].white) continue;
    const Cell cell = size.cell(index);
    if (cell.row == 0 || cell.col == 0) {
      fail(cell_name(cell), " is white, but the top row and the left column are for sums");
    }
    variable_at[index] = cell_count();
    cells.push_back(cell);
  }
  if (cells.empty()) fail("the Kakuro has no white cell");

  runs_of.resize(cells.size());
  const auto add_run_after = [&](Cell cell, int direction) {
    const Square& square = squares[size.index(cell)];
    if (!square.white) add_run(*this, variable_at, cell, direction, square.sums[direction]);
  };
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) add_run_after({row, col}, kAcross);
  }
  for (int col = 0; col < size.cols; ++col) {
    for (int row = 0; row < size.rows; ++row) add_run_after({row, col}, kDown);
  }
}

std::vector<Square> Clues::squares() const {
  std::vector<Square> squares(size.area());
  for (const Cell cell : cells) squares[size.index(cell)].white = true;
  for (const Run& run : runs) squares[size.index(head(run))].sums[run.direction] = run.sum;
  return squares;
}

std::vector<int> Clues::summed_runs() const {
  std::vector<int> summed;
  for (int run = 0; run < run_count(); ++run) {
    if (runs[run].has_sum()) summed.push_back(run);
  }
  return summed;
}

}  // namespace gridsmith::internal::kakuro
