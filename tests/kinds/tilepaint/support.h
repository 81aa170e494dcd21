#pragma once

#include <sstream>

#include <gmock/gmock.h>

#include "kinds/tilepaint/puzzle.h"
#include "support/environment.h"

namespace gridsmith::internal::tilepaint {

/// The first puzzle in `text`, or null if none of the kind's forms claims it.
inline PuzzlePtr parsed(const std::string& text) {
  std::istringstream in(text);
  Table table(in);
  for (const Form& form : kind().forms) {
    if (const Claim claim = form.claim(table); claim.read) return claim.read();
  }
  return nullptr;
}

inline const Clues& clues_of(const PuzzlePtr& puzzle) {
  return static_cast<const TilePuzzle&>(*puzzle).clues();
}

/// The message of the Error that `task` throws.
template <class Task>
std::string fault_of(Task task) {
  try {
    task();
  } catch (const Error& error) {
    return error.what();
  }
  return "no fault";
}

}  // namespace gridsmith::internal::tilepaint
