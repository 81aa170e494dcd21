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
int64_t register_job(Corpus& corpus, const std::string& parameters, uint64_t seed, double effort);

/// A part that has not been begun has no progress.
Part load_part(const Corpus& corpus, int64_t job, Shard shard);
std::vector<Part> load_parts(const Corpus& corpus, int64_t job);
void save_part(Corpus& corpus, const Part& part);

/// If all N shards of a job have ended, the whole job as far as they take it, and else nothing.
std::optional<Part> joined_shards(const Corpus& corpus, int64_t job);

/// What a job still lacks, in words; empty if nothing.
std::string unfinished_work(const Corpus& corpus, int64_t job);

}  // namespace gridsmith::internal
