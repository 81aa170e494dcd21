#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "puzzle/request.h"
#include "records/record.h"

namespace gridsmith::internal {

/// Part `number` of `count` takes the indexes that leave number - 1 when divided by count.
struct Shard {
  int number = 1;
  int count = 1;
};

/// A whole job delivers the first `count` distinct puzzles of the indexes 0, 1, 2, ... A shard
/// cannot know which of its puzzles another has too, so it stops at index `count`.
struct Job {
  Request request;
  uint64_t seed = 0;
  int64_t count = 1;
  Shard shard;
};

/// How far a job has come. A run that starts from a saved one ends as an unbroken run would.
struct Progress {
  uint64_t next_index = 0;
  int64_t delivered = 0;
  /// Since the last delivery: indexes that gave a duplicate, and that spent their budget.
  int64_t duplicates_in_a_row = 0;
  int64_t failures_in_a_row = 0;
};

/// Where a job's puzzles go. All but `format` are called in index order, one at a time.
class Destination {
 public:
  virtual ~Destination() = default;

  /// The text that `keep` will need, made on any thread.
  virtual std::string format(const Record& /*record*/) const { return {}; }
  /// False, keeping nothing, if the puzzle is a duplicate.
  virtual bool keep(const Record& record, const std::string& formatted) = 0;
  /// Called between puzzles, often, and once at the end. False stops the run.
  virtual bool checkpoint(const Progress& /*progress*/) { return true; }
};

struct Outcome {
  Progress progress;
  /// Why fewer puzzles came than were asked for; empty if the job is done.
  std::string shortfall;
};

/// Runs the pipeline. Throws an Error, before any puzzle, for a request that the kind refuses.
/// `threads` is 0 for all that there are.
Outcome run_job(const Job& job, int threads, Destination& destination, Progress from = {});

/// Runs a job and hands over its distinct puzzles.
Outcome run_job(const Job& job, int threads, const std::function<void(const Record&)>& deliver);

}  // namespace gridsmith::internal
