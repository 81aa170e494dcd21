#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "corpus/corpus.h"

namespace gridsmith::internal {

struct Merged {
  int64_t read = 0;
  int64_t added = 0;
  /// Generated, to bring jobs whose shards are now all here to their count.
  int64_t made_up = 0;
  /// Why each record that could not be read was not added.
  std::vector<std::string> left_out;
  /// Of the jobs that came in: those that cannot reach their count, and those still under way.
  std::vector<std::string> shortfalls;
  std::vector<std::string> unfinished;
};

/// Adds the records, jobs and books of other corpora to the one at `path`, which is made if need
/// be. All are opened before anything is written. A merge that was cut off can be run again.
Merged merge_corpora(const std::string& path, const std::vector<std::string>& sources, int threads);

}  // namespace gridsmith::internal
