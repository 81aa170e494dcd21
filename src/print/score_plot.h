#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/grade.h"
#include "print/picture.h"

namespace gridsmith::internal::print {

/// A batch's scores as one histogram a level, on a shared axis.
class ScorePlot {
 public:
  /// Throws an Error unless the path ends in .svg, .png or .pdf.
  explicit ScorePlot(std::string path);

  void add(const Grade& grade);
  Picture draw() const;
  /// Writes nothing if no grade was added.
  void save() const;

 private:
  std::string path_;
  std::array<std::vector<double>, kLevels.size()> scores_;
};

}  // namespace gridsmith::internal::print
