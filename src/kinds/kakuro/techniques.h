#pragma once

#include <array>
#include <span>
#include <string>

#include "engine/board.h"
#include "kinds/kakuro/clues.h"

namespace gridsmith::internal::kakuro {

/// One run as a technique sees it: the digits written in, and the cells still empty.
class RunView {
 public:
  RunView(const Clues& clues, int run, Board& board)
      : clues_(clues),
        run_(clues.runs[run]),
        board_(board),
        combinations_(kakuro::combinations(run_.length, run_.sum)) {
    for (const int cell : run_.cells()) {
      if (board.entered(cell)) {
        placed_ |= board[cell];
      } else {
        empty_[empty_count_++] = cell;
      }
    }
  }

  const Clues& clues() const { return clues_; }
  const Run& run() const { return run_; }
  Board& board() const { return board_; }
  const Combinations& combinations() const { return combinations_; }

  Mask placed() const { return placed_; }
  int empty_count() const { return empty_count_; }
  std::span<const int> empty_cells() const {
    return {empty_.data(), static_cast<size_t>(empty_count_)};
  }
  /// What the empty cells must add up to, if the run has a sum.
  int sum_left() const { return run_.sum - digit_sum(placed_); }
  /// The digits that the sum and the placed digits allow in the empty cells.
  Mask allowed() const { return combinations_.allowed[placed_]; }

  /// How many combinations beyond one a person must keep in mind here. It is a move's length, so a
  /// solve starts at the sums that say most, and the score sees how vague the others are.
  int alternatives() const;

  /// Takes all but `digits` from every empty cell.
  void keep_everywhere(unsigned digits) const {
    for (const int cell : empty_cells()) board_.keep(cell, digits);
  }

  /// Ends a deduction, whose reason reads "<cause>, so <what it changed>".
  template <class Cause>
  void conclude(const Cause& cause) const {
    board_.conclude([&] { return reason(cause()); }, board_.tracks_entries() ? alternatives() : 0);
  }

  std::string name() const;
  /// "the 20 across from r2c1 needs 11 more from 2 cells", for a run that has a sum.
  std::string need() const;
  std::vector<int> all_cells() const { return {run_.cells().begin(), run_.cells().end()}; }

 private:
  Reason reason(const std::string& cause) const;

  const Clues& clues_;
  const Run& run_;
  Board& board_;
  const Combinations& combinations_;
  Mask placed_ = 0;
  int empty_count_ = 0;
  std::array<int, kDigits> empty_;
};

// Easy. The first three write digits in, as a person does without pencil marks. All that they find
// follows from sum_digits, so they look only where the board tracks what has been written.
void last_cell(const Clues& clues, Board& board);
void last_candidate(const Clues& clues, Board& board);
void crossing_runs(const Clues& clues, Board& board);
void sum_digits(const RunView& view);

// Medium.
void partner_digits(const RunView& view);
void fitting_combinations(const RunView& view);
void required_digit(const RunView& view);
void naked_pair(const RunView& view);
void hidden_pair(const RunView& view);

// Hard. Whatever another technique finds in one run, exact_fit finds too.
void high_low(const RunView& view);
void area_sum(const Clues& clues, Board& board);
void exact_fit(const RunView& view);

}  // namespace gridsmith::internal::kakuro
