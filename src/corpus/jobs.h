#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "corpus/corpus.h"
#include "pipeline/generate.h"

namespace gridsmith::internal {

/// A row of `job_progress`: how far one shard of a job has come. The whole job is shard 1/1.
struct Part {
  int64_t job = 0;
  Shard shard;
  /// The largest count that the job has been asked for.
  int64_t count = 0;
  /// Whether it reached that count or gave up, rather than being cut off.
  bool ended = false;
  Progress progress;
};

/// The number of a job, which is added if it is new. With more effort than before, a job that
/// had run out of budget can go on.
int64_t register_job(Corpus& corpus, const std::string& parameters, uint64_t seed, double effort,
                     int64_t generator);
/// The same for this generator, keeping a copy of the plan's picture.
int64_t register_job(Corpus& corpus, const Plan& plan, uint64_t seed);

/// Hands a job that an older generator began to this one, which may succeed where that gave up.
void take_over(Corpus& corpus, int64_t job);

/// The plan and seed of a registered job.
Job load_job(const Corpus& corpus, int64_t job);

/// A part that has not been begun has no progress.
Part load_part(const Corpus& corpus, int64_t job, Shard shard);
std::vector<Part> load_parts(const Corpus& corpus, int64_t job);
void save_part(Corpus& corpus, const Part& part);

/// If all N shards of a job have ended, the whole job as far as they take it, and else nothing.
std::optional<Part> joined_shards(const Corpus& corpus, int64_t job);

/// What a job still lacks, in words; empty if nothing.
std::string unfinished_work(const Corpus& corpus, int64_t job);

}  // namespace gridsmith::internal
