#pragma once

#include "engine/board.h"
#include "latin/puzzle.h"

namespace gridsmith::internal::latin {

// The techniques that hold in any Latin grid. Those above the singles take it that the singles
// have nothing left to find.

/// singles.cpp
void scan_last_cells(const Houses& houses, Board& board);
void scan_naked_singles(const Houses& houses, Board& board);
void scan_hidden_singles_in_lines(const Houses& houses, Board& board);
void scan_hidden_singles_in_regions(const Houses& houses, Board& board);

/// locked.cpp: a digit that a block has only on one line is nowhere else on that line, and the
/// reverse.
void scan_locked_candidates(const Houses& houses, Board& board);

/// The same for any houses: a cell that sees all of a house's places for a digit cannot have it.
void scan_common_peers(const Houses& houses, Board& board);

/// subsets.cpp: `size` cells of a house with `size` digits between them, and the reverse.
void scan_naked_subsets(const Houses& houses, int size, Board& board);
void scan_hidden_subsets(const Houses& houses, int size, Board& board);

/// A digit that `size` rows hold only in `size` columns, and the reverse.
void scan_fish(const Houses& houses, int size, Board& board);

/// chains.cpp: of at most `longest` cells. An XY-chain of three is an XY-wing.
void scan_xy_chains(const Houses& houses, int longest, Board& board);
void scan_x_chains(const Houses& houses, int longest, Board& board);

/// X-chains of two links: on parallel lines, on crossing lines, or with one in a region.
void scan_skyscrapers(const Houses& houses, Board& board);
void scan_kites(const Houses& houses, Board& board);
void scan_turbot_fish(const Houses& houses, Board& board);

void scan_xyz_wings(const Houses& houses, Board& board);

/// One of those as a line of a ladder, with any size or length that it takes.
template <auto kScan, int... kArguments>
void in_houses(const Grid& grid, Board& board) {
  kScan(*grid.houses, kArguments..., board);
}

template <int kSize>
inline constexpr Scan kNakedSubsets = {in_houses<scan_naked_subsets, kSize>, Scan::kNakedSubset,
                                       kSize};
template <int kSize>
inline constexpr Scan kHiddenSubsets = {in_houses<scan_hidden_subsets, kSize>, Scan::kHiddenSubset,
                                        kSize};
template <int kSize>
inline constexpr Scan kFish = {in_houses<scan_fish, kSize>, Scan::kFish, kSize};
template <int kLongest>
inline constexpr Scan kXyChains = {in_houses<scan_xy_chains, kLongest>, Scan::kXyChain, kLongest};

/// For a pattern that on a smaller grid always has a simpler one beside it.
constexpr Technique from_side(int side, Technique technique) {
  technique.least_side = side;
  return technique;
}

}  // namespace gridsmith::internal::latin
