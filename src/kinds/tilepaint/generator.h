#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/grid.h"
#include "kinds/tilepaint/tiling.h"
#include "puzzle/kind.h"
#include "puzzle/request.h"

namespace gridsmith::internal::tilepaint {

// Pictures (picture.cpp).

/// For each cell of a grid, 1 if it is painted.
using Picture = std::vector<uint8_t>;

/// Throws an Error if it comes out all blank or all painted.
Picture scale_picture(const Bitmap& greys, Size size);

/// Kind::drafter.
Drafter drafter(const Request& request);

// Layouts (layout.cpp).

/// The cells that a generated tile has. Only a picture can call for a tile of one.
inline constexpr int kSmallestTile = 2;
inline constexpr int kLargestTile = 6;

/// Random connected tiles: `tiles` of them, or as few more as the largest tile allows.
Tiling cut_tiles(Size size, int tiles, Random& random);

/// The same, with each tile of one colour in `picture`. Walls also follow false outlines, made of
/// the picture's own, so that the true one does not stand out.
Tiling cut_tiles(Size size, int tiles, const Picture& picture, Random& random);

}  // namespace gridsmith::internal::tilepaint
