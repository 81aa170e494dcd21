#pragma once

#include <string>

#include "kinds/kakuro/puzzle.h"
#include "records/reader.h"

namespace gridsmith::internal::kakuro {

/// The first puzzle of `text`, in any form.
inline PuzzlePtr parsed(const std::string& text) {
  return Reader::of_text(text, "test").next().value().read().puzzle;
}

}  // namespace gridsmith::internal::kakuro
