#pragma once

#include <string>

#include "engine/grade.h"
#include "print/files.h"
#include "print/typesetter.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal::print {

/// A PDF of explained solves: a reason for every step, and a picture for each hard one or group of
/// easy ones.
class StepBooklet {
 public:
  /// From a new page on. The budget is only polled.
  void add(const Puzzle& puzzle, const Solution& solution, const Explanation& explanation,
           Budget budget);
  /// Writes nothing if no solve was added.
  void save(const std::string& path);

 private:
  Typesetter type_;
  Pdf pdf_;
  int pages_ = 0;
};

}  // namespace gridsmith::internal::print
