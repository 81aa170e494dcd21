#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "corpus/corpus.h"
#include "pipeline/generate.h"

namespace gridsmith::internal {

using OnRecord = std::function<void(const Record&)>;

struct Filled {
  Outcome outcome;
  /// How many puzzles this run stored.
  int64_t added = 0;
};

/// Opens or makes the corpus that a job is to run into, unless the job would be refused.
Corpus open_for_job(const std::string& path, const Job& job, FileGuard files = {});

/// Runs a job into a corpus, from where an earlier run of it stopped. Puzzles that the corpus has
/// from elsewhere are duplicates, and do not count. The last shard of a job to end in one corpus
/// also calls make_up_shortfall. A run that is told to stop saves what it has made.
///
/// `on_record` gets the job's puzzles in order once they are stored, those of earlier runs first.
Filled fill_corpus(Corpus& corpus, const Job& job, const Run& run, const OnRecord& on_record = {});

/// Shards share duplicates, and so bring fewer puzzles than the whole job. If all of a job's shards
/// have ended, this carries it on from there to its count. `job` is its number in the corpus.
std::optional<Filled> make_up_shortfall(Corpus& corpus, int64_t job, const Run& run);

/// For a command without a seed: the one that was drawn for this request before, or else `fresh`,
/// which is then remembered.
uint64_t remembered_seed(Corpus& corpus, const Plan& plan, uint64_t fresh);

}  // namespace gridsmith::internal
