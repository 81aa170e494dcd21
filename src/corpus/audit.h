#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "core/budget.h"
#include "corpus/corpus.h"

namespace gridsmith::internal {

struct AuditOptions {
  int threads = 0;
  /// What each puzzle may cost.
  Budget budget;
  /// Told of each problem.
  std::function<void(std::string_view)> report;
};

struct Audit {
  int64_t records = 0;
  int64_t problems = 0;
  /// Records with a grade from another version of the grader.
  int64_t stale = 0;
};

/// Looks at every page of the file, and solves and grades every record again. A stale grade is not
/// compared. Throws an Error if the file is damaged.
Audit check_corpus(Corpus& corpus, const AuditOptions& options);

/// Grades again the records whose grade is stale, or all that have one. It changes nothing but
/// grades, and leaves a record that is otherwise wrong as it is. It can be cut off and run again.
Audit regrade_corpus(Corpus& corpus, const AuditOptions& options, bool all);

}  // namespace gridsmith::internal
