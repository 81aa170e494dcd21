#include "kinds/sudoku/clue_pool.h"

namespace gridsmith::internal::sudoku {

bool GridClues::fill_at_random(Domains domains, Random& random, Budget& budget) {
  Propagator propagator(logic_, budget);
  if (!propagator.settle(domains, Level::kEasy)) return false;
  Domains trial;
  // Row by row, since scattered digits lead large grids into dead ends that show only late.
  for (int cell = 0; cell < std::ssize(domains); ++cell) {
    while (has_several(domains[cell])) {
      const Mask value = bit(random.member(domains[cell]));
      trial = domains;
      trial[cell] = value;
      if (propagator.settle(trial, Level::kEasy)) {
        domains.swap(trial);
        continue;
      }
      domains[cell] &= ~value;
      if (!propagator.settle(domains, Level::kEasy)) return false;
    }
  }
  grid_ = solution_of(domains);
  return true;
}

void GridClues::give(int clue, Domains& domains) {
  for (const int cell : orbits_[clue]) domains[cell] = bit(grid_[cell]);
}

bool GridClues::can_be_broken(int clue, Domains& domains, Budget& budget) {
  for (const int cell : orbits_[clue]) {
    if (!has_several(domains[cell])) continue;
    domains[cell] &= ~bit(grid_[cell]);
    if (logic_.has_solution_within(domains, budget)) return true;
    domains[cell] = bit(grid_[cell]);
  }
  return false;
}

PuzzlePtr GridClues::puzzle(const ClueList& clues) const {
  latin::Givens givens(grid_.size());
  for (const int clue : clues) {
    for (const int cell : orbits_[clue]) givens[cell] = grid_[cell] + 1;
  }
  return make_puzzle({logic_.houses().box(), std::move(givens)});
}

}  // namespace gridsmith::internal::sudoku
