#pragma once

#include "engine/logic.h"
#include "kinds/hashi/techniques.h"

namespace gridsmith::internal::hashi {

std::span<const Technique> ladder();

/// Variables are pairs of facing islands, and units are islands.
class HashiLogic final : public Logic {
 public:
  /// `grid` must outlive this.
  explicit HashiLogic(const Grid& grid) : grid_(grid), kernel_(grid) {}

  std::span<const Technique> ladder() const override { return hashi::ladder(); }
  Domains start() const override;
  void scan(int technique, int unit, Board& board) const override;
  int scan_work(int technique) const override;

  int unit_count() const override { return grid_.network.island_count(); }
  std::span<const int> units_of(int pair) const override { return grid_.network.ends(pair); }

  const Kernel* kernel() const override { return &kernel_; }

  void inspect(Board& board) const override;
  /// Only the hard level sees every way of leaving islands unconnected.
  Level search_rung() const override { return Level::kHard; }

  std::string name(int pair) const override { return grid_.pair_name(pair); }
  std::string claim(int pair, Mask values) const override { return grid_.claim(pair, values); }

 private:
  const Grid& grid_;
  CountingKernel kernel_;
};

}  // namespace gridsmith::internal::hashi
