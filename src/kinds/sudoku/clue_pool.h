#pragma once

#include "engine/reduce.h"
#include "kinds/sudoku/clues.h"
#include "kinds/sudoku/logic.h"
#include "kinds/sudoku/orbits.h"

namespace gridsmith::internal::sudoku {

/// The clues of one full grid: the givens of each orbit.
class GridClues final : public CluePool {
 public:
  GridClues(Size box, const Orbits& orbits) : logic_(box, {}), orbits_(orbits) {}

  int count() const { return static_cast<int>(orbits_.size()); }
  const std::vector<int>& cells_of(int clue) const { return orbits_[clue]; }

  /// Makes the grid a random one within `domains`. False if this try found none.
  bool fill_at_random(Domains domains, Random& random, Budget& budget);
  void set_grid(const Solution& grid) { grid_ = grid; }

  const SudokuLogic& logic() const override { return logic_; }
  const Solution& solution() const override { return grid_; }
  void give(int clue, Domains& domains) override;
  void withdraw(int /*clue*/) override {}
  bool can_be_broken(int clue, Domains& domains, Budget& budget) override;
  bool search_undercuts(Level /*rung*/) const override { return logic_.is_classic(); }
  PuzzlePtr puzzle(const ClueList& clues) const;

 private:
  SudokuLogic logic_;
  const Orbits& orbits_;
  Solution grid_;
};

}  // namespace gridsmith::internal::sudoku
