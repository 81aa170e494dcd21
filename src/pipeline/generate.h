#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "pipeline/plan.h"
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
  Plan plan;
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

/// How many more the job needs if each gives a new puzzle; 0 or less once it is done.
int64_t indexes_wanted(const Job& job, const Progress& progress);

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
  /// It was told to stop, and could have gone on.
  bool cancelled = false;
};

struct RunOptions {
  /// 0 for all that there are.
  int threads = 0;
  ShouldStop should_stop = [] { return false; };
};

Outcome run_job(const Job& job, const RunOptions& options, Destination& destination,
                Progress from = {});

/// Runs a job and hands over its distinct puzzles.
Outcome run_job(const Job& job, const RunOptions& options,
                const std::function<void(const Record&)>& deliver);

}  // namespace gridsmith::internal
