#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/grid.h"
#include "puzzle/request.h"

namespace gridsmith::internal::tilepaint {

/// For each cell of a grid, 1 if it is painted.
using Picture = std::vector<uint8_t>;

/// Throws an Error if it comes out all blank or all painted.
Picture scale_picture(const Bitmap& greys, Size size);

}  // namespace gridsmith::internal::tilepaint
