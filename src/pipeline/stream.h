#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/file_guard.h"
#include "pipeline/run.h"
#include "records/record.h"

namespace gridsmith::internal {

/// What a command says about one record.
struct Reply {
  /// Written in place of the record, if it is set.
  std::optional<std::string> text;
  std::vector<std::string> warnings;
  /// The answer is no: the puzzle does not have exactly one solution, say.
  bool negative = false;
};

struct StreamHandler {
  /// Works on a record, on any thread. It may throw Error or BudgetSpent for that record alone.
  std::function<Reply(Record&, Budget&)> respond;
  /// If set, given each record that was answered, in order.
  std::function<void(const Record&)> observe;
  /// The command's other files, which the sources and the output must be apart from.
  FileGuard files;
  /// The members that `respond` may add to Record::extra, for CSV to give them columns.
  std::vector<std::string> columns;
  /// Whether each answer says where its record came from: `title`, `file` and `line`.
  bool names_source = false;
};

/// Answers each record in order, in bounded memory, and goes on past bad ones. In JSON Lines and
/// CSV, one that has no answer is written with an `error`. If all input is faulty, an output file
/// is left as it was.
Counts stream_records(const Batch& batch, const Run& run, StreamHandler handler);

}  // namespace gridsmith::internal
