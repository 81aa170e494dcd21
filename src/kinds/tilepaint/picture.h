#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/grid.h"

namespace gridsmith::internal::tilepaint {

/// For each cell of a grid, 1 if it is painted.
using Picture = std::vector<uint8_t>;

/// The most pixels that a picture file may have on a side.
inline constexpr unsigned kMaxPictureSide = 8000;

/// Reads a PNG file and scales it to `size`. Throws an Error if it cannot be read, is too large,
/// or comes out all blank or all painted.
Picture read_picture(const std::string& path, Size size);

}  // namespace gridsmith::internal::tilepaint
