#pragma once

#include "kinds/hashi/grid.h"
#include "puzzle/canvas.h"

namespace gridsmith::internal::hashi {

/// Sure bridges are black, and those that a pair may still get are faint.
void draw(const Grid& grid, Canvas& canvas, const View& view);

}  // namespace gridsmith::internal::hashi
