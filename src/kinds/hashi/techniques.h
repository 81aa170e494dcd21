#pragma once

#include "engine/logic.h"
#include "kinds/hashi/grid.h"

namespace gridsmith::internal::hashi {

// Counting at one island (counting.cpp).

void find_crossings(const Grid& grid, int island, Board& board);
void find_island_limit(const Grid& grid, int island, Board& board);
void find_just_enough(const Grid& grid, int island, Board& board);
void find_one_to_spare(const Grid& grid, int island, Board& board);

/// The four easy techniques in one look at an island, with next to no branches.
class CountingKernel final : public Kernel {
 public:
  explicit CountingKernel(const Grid& grid) : grid_(grid) {}

  Waves run(Domains& domains, int wave_limit) const override;
  Waves run_after(std::span<const int> changed, Domains& domains, int wave_limit) const override;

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

}  // namespace gridsmith::internal::hashi
