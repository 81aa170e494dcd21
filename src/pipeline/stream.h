#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/file_guard.h"
#include "records/record.h"

namespace gridsmith::internal {

/// Where a batch of puzzles comes from, and where the answers go.
struct StreamOptions {
  /// As Reader takes them.
  std::vector<std::string> sources;
  std::string from;
  /// As RecordWriter and Output take them.
  std::string format = "text";
  std::string output;
  /// 0 for all.
  int threads = 0;
  /// The command's other files, which the sources and the output must be apart from.
  FileGuard files;
};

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
  std::function<Reply(Record&)> respond;
  /// Given each message for the user, with its place.
  std::function<void(std::string_view)> report;
  /// If set, given each record that was answered, in order.
  std::function<void(const Record&)> observe;
};

struct StreamTally {
  long long answered = 0;
  /// Negative replies, and spent budgets.
  long long negative = 0;
  long long faulty = 0;
};

/// Answers each record in order, in bounded memory, and goes on past bad ones. In JSON Lines and
/// CSV, one that has no answer is written with an `error`. If all input is faulty, an output file
/// is left as it was.
StreamTally stream_records(const StreamOptions& options, const StreamHandler& handler);

}  // namespace gridsmith::internal
