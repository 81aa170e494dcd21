#pragma once

#include "kinds/kakuro/clues.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::kakuro {

const Kind& kind();

PuzzlePtr make_puzzle(Clues clues);

/// The puzzle must be a Kakuro.
const Clues& clues_of(const Puzzle& puzzle);

}  // namespace gridsmith::internal::kakuro
