#pragma once

#include <string>
#include <vector>

#include "corpus/corpus.h"
#include "corpus/select.h"
#include "gridsmith/corpus.h"
#include "pipeline/run.h"

// The work of the `corpus` commands. Each reports its problems and then a summary. One that writes
// can be cut off and run again.
namespace gridsmith::internal {

/// For people: counts and scores by kind, size and level, a histogram of each kind's scores, and
/// the near misses, books, stale grades and unfinished jobs.
std::string describe_corpus(Corpus& corpus);

std::vector<ScoreCount> count_scores(const Corpus& corpus, const Budget& budget);

/// Writes records in the order that they were stored, in bounded memory.
Counts export_records(const std::string& path, const Filter& filter, const ExportOptions& options,
                      const Batch& batch, const Run& run);

/// Solves, proves, grades and stores what the batch's sources hold.
Counts import_records(const std::string& path, const Batch& batch, bool near_misses,
                      const Run& run);

/// Adds the records, jobs and books of other corpora to the one at `path`, which is made if need
/// be. All are opened before anything is written.
Counts merge_corpora(const std::string& path, const std::vector<std::string>& sources,
                     const Run& run);

/// Looks at every page of the file, and solves, proves and grades every record again. A stale grade
/// is not compared. Throws an Error if the file is damaged.
Counts check_corpus(Corpus& corpus, const Run& run);

/// Grades again the records whose grade is stale, or all that have one. It changes nothing but
/// grades, and leaves a record that is otherwise wrong as it is.
Counts regrade_corpus(Corpus& corpus, bool all, const Run& run);

}  // namespace gridsmith::internal
