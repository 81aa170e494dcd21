#pragma once

#include "engine/logic.h"
#include "kinds/kakuro/clues.h"

namespace gridsmith::internal::kakuro {

std::span<const Technique> ladder();

/// A variable is a white cell, and a unit is a run. The clues must outlive the logic; their sums
/// may change between solves.
class KakuroLogic final : public Logic {
 public:
  explicit KakuroLogic(const Clues& clues) : clues_(clues) {}

  std::span<const Technique> ladder() const override { return kakuro::ladder(); }
  Domains start() const override;
  void scan(int technique, int unit, Board& board) const override;
  int scan_work(int technique) const override;
  int unit_count() const override { return clues_.run_count(); }
  std::span<const int> units_of(int variable) const override { return clues_.runs_of[variable]; }
  bool pencils() const override { return true; }
  Level search_rung() const override { return Level::kHard; }
  std::string name(int variable) const override;
  std::string claim(int variable, Mask values) const override;

 private:
  const Clues& clues_;
};

}  // namespace gridsmith::internal::kakuro
