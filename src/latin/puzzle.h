#pragma once

#include "latin/houses.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal::latin {

/// What the puzzles of Futoshiki and Sudoku share. Their first clues are the givens, row by row.
class LatinPuzzle : public Puzzle {
 public:
  Size size() const override { return houses().size(); }
  void state_rules(Rules& rules) const override;
  NumberGrid answer_grid(const Solution& solution) const override;
  std::vector<int> place_of(int variable) const override;
  void write_solution(JsonWriter& out, const Solution& solution) const override;
  Solution read_solution(const Json& answer) const override;
  int clue_count() const override;

 protected:
  virtual const Houses& houses() const = 0;
  virtual const Givens& givens() const = 0;

  void write_givens(JsonWriter& out) const;
  Givens without_given(int clue) const;
};

Givens read_givens(const Json& record, int side);

/// Throws an Error unless `givens` are a grid of `side`, within the limit.
void check_givens(const Givens& givens, int side);

}  // namespace gridsmith::internal::latin
