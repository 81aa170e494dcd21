#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "corpus/corpus.h"
#include "puzzle/request.h"
#include "records/record.h"

namespace gridsmith::internal {

/// Which records are meant. What is left empty does not matter.
struct Filter {
  const Kind* kind = nullptr;
  std::optional<Size> size;
  /// A near miss goes by its parent's level.
  std::optional<Level> level;
  /// Both ends are included. A near miss has no score.
  std::optional<double> min_score;
  std::optional<double> max_score;
  std::optional<int> solutions = 1;
};

/// Streams the matching records in the order that they were stored, with solutions, grade and id
/// as stored. If any cannot be read, throws an Error after the last of the others.
void for_each_record(Corpus& corpus, const Filter& filter,
                     const std::function<void(const Record&)>& visit);

/// Up to `count` proper puzzles by rising score, after the first `skipped`.
std::vector<Record> records_by_score(const Corpus& corpus, const Filter& filter, int64_t skipped,
                                     int64_t count);

int64_t count_records(Corpus& corpus, const Filter& filter);

/// A query for the `number` of each matching record, which searches the index of grades.
std::string numbers_matching(const Filter& filter);
/// The SQL condition that a row is a proper puzzle of the filter's kind, size, level and score.
std::string is_matching_puzzle(const Filter& filter);

}  // namespace gridsmith::internal
