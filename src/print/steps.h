#pragma once

#include <string>

#include "engine/grade.h"
#include "print/files.h"
#include "print/typesetter.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal::print {

/// A PDF of explained solves: a picture and a reason for every step.
class StepBooklet {
 public:
  /// Explains a puzzle, from a new page on.
  void add(const Puzzle& puzzle, const Solution& solution, Budget budget);
  /// Writes nothing if no solve was added.
  void save(const std::string& path);

 private:
  Typesetter type_;
  Pdf pdf_;
  int pages_ = 0;
};

/// A reason as a sentence, with its full stop.
std::string step_sentence(const Step& step);

}  // namespace gridsmith::internal::print
