#pragma once

#include <string>
#include <vector>

#include "core/budget.h"

namespace gridsmith::internal {

struct ProcessResult {
  enum class End { kEnded, kNotStarted, kTimedOut };
  End end = End::kEnded;
  /// Standard output and standard error together.
  std::string output;
  double cpu_seconds = 0;
};

/// Runs a program found on the PATH, without a shell, for at most `seconds`. It never outlives
/// this process, however that ends. May be called from several threads.
ProcessResult run_process(std::vector<std::string> command, const std::string& input,
                          double seconds, const Budget& budget = Budget());

}  // namespace gridsmith::internal
