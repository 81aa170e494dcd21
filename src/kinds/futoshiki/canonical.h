#pragma once

#include <string>

#include "kinds/futoshiki/signs.h"

namespace gridsmith::internal::futoshiki {

/// The least of a puzzle's sixteen images: its rotations and reflections, each also with every
/// digit v as side + 1 - v and the signs turned round.
std::string least_image(int side, const latin::Givens& givens, const SignMap& signs);

}  // namespace gridsmith::internal::futoshiki
