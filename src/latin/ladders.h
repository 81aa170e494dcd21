#pragma once

#include "engine/technique.h"
#include "latin/techniques.h"

// The ladders that Latin kinds share. A kind merges its own techniques into one.
namespace gridsmith::internal::latin {

/// For grids of rows and columns alone, whose other clues leave cells with few candidates.
inline constexpr auto kLineLadder = make_ladder<Scan>({
    {{"naked-single", Level::kEasy, 1.2}, in_houses<scan_naked_singles>},
    {{"hidden-single", Level::kEasy, 2.0}, in_houses<scan_hidden_singles_in_lines>},
    {{"naked-pair", Level::kMedium, 2.8}, kNakedSubsets<2>},
    {from_side(5, {"hidden-pair", Level::kMedium, 3.0}), kHiddenSubsets<2>},
    {from_side(6, {"naked-triple", Level::kMedium, 3.2}), kNakedSubsets<3>},
    {from_side(7, {"hidden-triple", Level::kMedium, 3.3}), kHiddenSubsets<3>},
    {from_side(8, {"naked-quad", Level::kMedium, 3.4}), kNakedSubsets<4>},
    {from_side(9, {"hidden-quad", Level::kMedium, 3.5}), kHiddenSubsets<4>},
    {{"x-wing", Level::kHard, 3.8}, kFish<2>},
    {{"xy-wing", Level::kHard, 4.2}, kXyChains<3>},
    {from_side(6, {"swordfish", Level::kHard, 4.4}), kFish<3>},
    {{"xy-chain", Level::kHard, 5.0}, kXyChains<5>},
});

inline constexpr int kAnyLength = kMaxCells;

constexpr Technique hidden_single(std::string_view name, double cost) {
  return {.name = name, .level = Level::kEasy, .cost = cost, .seen_in_passing = true};
}

/// For grids with regions. Its costs follow Sudoku Explainer.
inline constexpr auto kRegionLadder = make_ladder<Scan>({
    {{"last-cell", Level::kEasy, 1.0}, in_houses<scan_last_cells>},
    {hidden_single("box-single", 1.2), in_houses<scan_hidden_singles_in_regions>},
    {hidden_single("hidden-single", 1.5), in_houses<scan_hidden_singles_in_lines>},
    {{"naked-single", Level::kEasy, 2.3}, in_houses<scan_naked_singles>},
    {{"locked-candidates", Level::kMedium, 2.6}, in_houses<scan_locked_candidates>},
    {{"naked-pair", Level::kMedium, 3.0}, kNakedSubsets<2>},
    {from_side(5, {"hidden-pair", Level::kMedium, 3.2}), kHiddenSubsets<2>},
    {{"x-wing", Level::kHard, 3.5}, kFish<2>},
    {from_side(6, {"naked-triple", Level::kHard, 3.6}), kNakedSubsets<3>},
    {from_side(6, {"swordfish", Level::kHard, 3.8}), kFish<3>},
    {from_side(7, {"hidden-triple", Level::kHard, 4.0}), kHiddenSubsets<3>},
    {from_side(6, {"skyscraper", Level::kHard, 4.0}), in_houses<scan_skyscrapers>},
    {from_side(6, {"two-string-kite", Level::kHard, 4.1}), in_houses<scan_kites>},
    {from_side(6, {"turbot-fish", Level::kHard, 4.2}), in_houses<scan_turbot_fish>},
    {{"xy-wing", Level::kHard, 4.2}, kXyChains<3>},
    {{"xyz-wing", Level::kHard, 4.4}, in_houses<scan_xyz_wings>},
    {from_side(8, {"naked-quad", Level::kHard, 5.0}), kNakedSubsets<4>},
    {from_side(8, {"jellyfish", Level::kHard, 5.2}), kFish<4>},
    {from_side(9, {"hidden-quad", Level::kHard, 5.4}), kHiddenSubsets<4>},
    {{"x-chain", Level::kExpert, 5.6}, in_houses<scan_x_chains, kAnyLength>},
    {{"xy-chain", Level::kExpert, 6.4}, kXyChains<kAnyLength>},
});

}  // namespace gridsmith::internal::latin
