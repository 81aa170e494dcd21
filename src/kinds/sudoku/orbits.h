#pragma once

#include <string_view>
#include <vector>

namespace gridsmith::internal::sudoku {

/// The groups of cells that a symmetry of the givens makes go or stay together.
using Orbits = std::vector<std::vector<int>>;

/// Throws an Error unless `symmetry` is none, half-turn, quarter-turn or mirror.
Orbits orbits_of(int side, std::string_view symmetry);

}  // namespace gridsmith::internal::sudoku
