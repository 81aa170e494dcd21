#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include "core/budget.h"

namespace gridsmith::internal::print {

/// One file at a path, or several as NAME-01.svg to NAME-12.svg, say. They wait in a nameless file,
/// since their names depend on how many there are.
class NumberedFiles {
 public:
  explicit NumberedFiles(std::string path);

  void add(std::string_view bytes);
  /// Writes the files, and gives their paths.
  std::vector<std::string> finish(const Budget& budget);

 private:
  std::string path_;
  std::shared_ptr<std::FILE> spool_;
  std::vector<size_t> lengths_;
};

}  // namespace gridsmith::internal::print
