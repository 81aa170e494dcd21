#pragma once

#include "engine/reduce.h"
#include "kinds/futoshiki/logic.h"

namespace gridsmith::internal::futoshiki {

/// The clues of one Latin square: a given for each cell, then a sign for each two neighbours.
class SquareClues final : public CluePool {
 public:
  SquareClues(int side, Solution square)
      : logic_(side, {}), pairs_(neighbour_pairs(side)), square_(std::move(square)) {}

  int first_sign() const { return static_cast<int>(square_.size()); }
  int sign_count() const { return static_cast<int>(pairs_.size()); }
  bool is_given(int clue) const { return clue < first_sign(); }

  /// Only while no clue is given.
  void replace_square(const Solution& square) { square_ = square; }

  const Logic& logic() const override { return logic_; }
  const Solution& solution() const override { return square_; }
  void give(int clue, Domains& domains) override;
  void withdraw(int clue) override;
  bool can_be_broken(int clue, Domains& domains, Budget& budget) override;
  bool search_undercuts(Level rung) const override {
    return rung >= Level::kHard && logic_.houses().side() <= 6;
  }
  PuzzlePtr puzzle(const ClueList& clues) const;

 private:
  Sign sign(int clue) const { return true_sign(pairs_[clue - first_sign()], square_); }

  FutoshikiLogic logic_;
  const std::vector<Sign>& pairs_;
  Solution square_;
};

}  // namespace gridsmith::internal::futoshiki
