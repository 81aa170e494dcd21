#pragma once

#include "core/domains.h"
#include "core/grid.h"

namespace gridsmith::internal::sudoku {

/// Equal for full grids that differ by swaps of rows, columns, bands and stacks, by transposing and
/// by renaming digits. The least image under so many swaps would take too long to find, so this
/// sums up what they leave alone. Unrelated grids seldom share it, which only keeps them together
/// too.
uint64_t answer_class(Size box, const Solution& grid);

}  // namespace gridsmith::internal::sudoku
