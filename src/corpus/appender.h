#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include <absl/container/flat_hash_set.h>

#include "corpus/id_index.h"
#include "corpus/row.h"

namespace gridsmith::internal {

/// Gathers distinct rows in memory and stores them in batches, so that the write lock is never held
/// while a puzzle is made or solved.
///
/// Of two duplicates the stored one stays, unless both are of one job. Then the lower index stays,
/// as it would in a single run, in whatever order the shards arrive.
class Appender {
 public:
  /// Ids are filed once `file_every` have gathered, which bounds the memory that they take.
  explicit Appender(Corpus& corpus, size_t file_every = 500'000);

  /// False if the row is a duplicate.
  bool add(Row row);

  /// Whether the batch is large or old enough to store.
  bool due() const;

  struct Written {
    int64_t added = 0;
    /// Rows whose duplicates another writer stored first.
    int64_t overtaken = 0;
  };

  /// Stores the batch within the caller's write transaction. If that is not committed, this
  /// Appender must not be used again.
  Written write(bool last);

  /// Stores the batch in a transaction of its own, and returns how many rows were new.
  int64_t commit(bool last);

 private:
  using Clock = std::chrono::steady_clock;

  /// Gives `row` the number of the stored row that it is to replace, or 0. False for a duplicate.
  bool place(Row& row);

  Corpus& corpus_;
  size_t file_every_;
  IdIndex ids_;
  RowInserter inserter_;
  Statement origin_;
  std::vector<Row> batch_;
  absl::flat_hash_set<IdKey> batch_ids_;
  size_t batch_bytes_ = 0;
  /// Doubles up to a second: short runs save often, and long ones spend little on saving.
  std::chrono::milliseconds interval_{8};
  Clock::time_point written_at_ = Clock::now();
};

}  // namespace gridsmith::internal
