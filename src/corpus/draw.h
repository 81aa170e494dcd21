#pragma once

#include "corpus/database.h"

namespace gridsmith::internal {

/// Gives SQL the function `draw(value, seed)`: a number from 0 up that looks random but depends
/// only on its arguments. The rows with the lowest draws are a fair sample.
void define_draw(Database& database);

}  // namespace gridsmith::internal
