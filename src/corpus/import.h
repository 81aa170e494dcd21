#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "corpus/corpus.h"
#include "records/reader.h"

namespace gridsmith::internal {

struct ImportOptions {
  /// Whether puzzles with no solution or several are stored too.
  bool near_misses = false;
  int threads = 0;
  /// What each puzzle may cost.
  Budget budget;
  /// Told the place and cause of each record that is left out, other than a duplicate.
  std::function<void(std::string_view)> report;
};

struct Imported {
  int64_t added = 0;
  int64_t duplicates = 0;
  /// Without exactly one solution, or past the budget.
  int64_t rejected = 0;
  int64_t unreadable = 0;
};

/// Solves and grades what `reader` gives, going on past bad records, and stores it in the corpus at
/// `path`, which is made if need be.
Imported import_records(const std::string& path, Reader& reader, const ImportOptions& options);

}  // namespace gridsmith::internal
