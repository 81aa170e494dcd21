#pragma once

#include "kinds/kakuro/clues.h"
#include "puzzle/canvas.h"

namespace gridsmith::internal::kakuro {

void draw(const Clues& clues, Canvas& canvas, const View& view);

}  // namespace gridsmith::internal::kakuro
