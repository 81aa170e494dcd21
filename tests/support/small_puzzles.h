#pragma once

#include <string>
#include <vector>

#include "puzzle/kind.h"

namespace gridsmith::internal::testing {

/// A small puzzle of the kind with one solution, one with none, and one with a handful.
std::vector<PuzzlePtr> small_puzzles(const Kind& kind);

/// Every solution, sorted, by the native search.
Solutions all_solutions(const Puzzle& puzzle);

/// The puzzle as a line of JSON.
std::string json_line(const PuzzlePtr& puzzle);

/// A ring of four islands. Two pairs with double bridges break no rule but connectivity.
inline const std::string kRingOfIslands =
    R"({"kind":"hashi","rows":3,"cols":4,"islands":[[0,0,2],[0,3,2],[2,0,2],[2,3,2]]})";

}  // namespace gridsmith::internal::testing
