#pragma once

#include "latin/logic.h"

namespace gridsmith::internal::sudoku {

std::span<const Technique> sudoku_ladder();

class SudokuLogic final : public latin::LatinLogic, private Kernel {
 public:
  SudokuLogic(Size box, std::span<const uint8_t> givens)
      : LatinLogic(latin::Houses::of(box.area(), box), givens) {}

  std::span<const Technique> ladder() const override { return sudoku_ladder(); }
  void scan(int technique, int unit, Board& board) const override;
  const Kernel* kernel() const override;
  std::optional<Solutions> quick_solve(Budget& budget) const override;

  bool is_classic() const { return houses().box() == Size{3, 3}; }

  /// Up to `limit` solutions within `domains`, by the quickest search for this size.
  Solutions solutions_within(const Domains& domains, int limit, Budget& budget) const;
  bool has_solution_within(const Domains& domains, Budget& budget) const;

 private:
  Waves run(Domains& domains, int wave_limit) const override;
};

}  // namespace gridsmith::internal::sudoku
