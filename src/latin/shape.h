#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/grid.h"

namespace gridsmith::internal::latin {

inline constexpr int kMaxSide = 16;
inline constexpr int kMaxCells = kMaxSide * kMaxSide;

/// A digit for each cell, row by row, with 0 for an empty one.
using Givens = std::vector<uint8_t>;

}  // namespace gridsmith::internal::latin
