#pragma once

#include "engine/logic.h"
#include "latin/houses.h"

namespace gridsmith::internal::latin {

/// What the logics of Futoshiki and Sudoku share. The variables are the cells.
class LatinLogic : public Logic {
 public:
  /// Empty `givens` stand for none. Others must outlive the logic.
  LatinLogic(const Houses& houses, std::span<const uint8_t> givens)
      : houses_(houses), givens_(givens) {}

  const Houses& houses() const { return houses_; }

  Domains start() const override;
  int scan_work(int technique) const override;
  bool pencils() const override { return true; }
  void pencil(int cell, Domains& domains) const override;
  std::optional<Solutions> quick_solve(Budget& budget) const override;
  std::string name(int cell) const override { return houses_.name_of_cell(cell); }
  std::string claim(int cell, Mask values) const override;

 private:
  const Houses& houses_;
  std::span<const uint8_t> givens_;
};

}  // namespace gridsmith::internal::latin
