#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/select.h"
#include "corpus/split.h"

namespace gridsmith::internal {

struct ExportOptions {
  Filter filter = {.solutions = std::nullopt};
  /// Gives each record the field `split`.
  std::optional<Split> split;
  /// The one part of the split to write, or empty for all.
  std::string part;
  /// The size of a sample of what is left: of each kind and level that has any, or else of it all.
  std::optional<int64_t> sample;
  bool per_level = false;
  uint64_t seed = 0;
  /// Gives each proper puzzle the field `steps`, at this cost at most.
  bool steps = false;
  Budget budget;

  /// As RecordWriter and Output take them.
  std::string format = "text";
  std::string output;
  int threads = 0;
  /// Told of warnings, and of each record that is left out.
  std::function<void(std::string_view)> report;
};

struct Exported {
  int64_t written = 0;
  /// Whether a sample came out too small, or a record could not be written.
  bool fell_short = false;
};

/// Writes records in the order that they were stored, in bounded memory.
Exported export_records(const std::string& path, const ExportOptions& options);

}  // namespace gridsmith::internal
