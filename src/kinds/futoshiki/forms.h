#pragma once

#include <string>
#include <vector>

#include "kinds/futoshiki/clues.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::futoshiki {

std::vector<Form> forms();

/// The puzzle, or its solution, drawn as Puzzle::text describes.
std::string drawn_text(const Clues& clues, const Solution* solution);

}  // namespace gridsmith::internal::futoshiki
