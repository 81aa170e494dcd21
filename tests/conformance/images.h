#pragma once

#include <vector>

#include "puzzle/puzzle.h"

namespace gridsmith::internal::testing {

/// The puzzle under every rotation and reflection, and for Futoshiki and Sudoku also with other
/// digits. They are made from its JSON, so they owe nothing to the kind's canonical form.
std::vector<PuzzlePtr> images_of(const PuzzlePtr& puzzle);

}  // namespace gridsmith::internal::testing
