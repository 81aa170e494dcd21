#pragma once

#include "engine/logic.h"
#include "kinds/hashi/grid.h"

namespace gridsmith::internal::hashi {

// Counting at one island (counting.cpp).

void find_crossings(const Grid& grid, int island, Board& board);
void find_island_limit(const Grid& grid, int island, Board& board);
void find_just_enough(const Grid& grid, int island, Board& board);
void find_one_to_spare(const Grid& grid, int island, Board& board);

/// Rules out the bridges that would cross one, or be more than an island still needs.
void limit_by_drawn_bridges(const Grid& grid, Board& board);

/// The four easy techniques in one look at an island, with next to no branches.
class CountingKernel final : public Kernel {
 public:
  explicit CountingKernel(const Grid& grid) : grid_(grid) {}

  Waves run(Domains& domains, Changed changed, int wave_limit) const override;

 private:
  const Grid& grid_;
};

// All islands must connect (connection.cpp).

void find_closed_pairs(const Grid& grid, Board& board);
void find_small_closed_groups(const Grid& grid, Board& board);
void find_closed_groups(const Grid& grid, Board& board);
void find_only_links(const Grid& grid, Board& board);
/// Makes no moves, but reports a contradiction if some islands can no longer reach the rest.
void find_cut_off_part(const Grid& grid, Board& board);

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

  bool shows_more(Mask before, Mask after) const override { return fewest(after) > fewest(before); }
  void tidy(Board& board) const override { limit_by_drawn_bridges(grid_, board); }
  void condense(const Domains& domains, std::vector<Step>& steps) const override;

  void inspect(Board& board) const override;
  /// Only the hard level sees every way of leaving islands unconnected.
  Level search_level() const override { return Level::kHard; }

  std::string name(int pair) const override { return grid_.pair_name(pair); }
  std::string claim(int pair, Mask values) const override { return grid_.claim(pair, values); }

 private:
  const Grid& grid_;
  CountingKernel kernel_;
};

}  // namespace gridsmith::internal::hashi
