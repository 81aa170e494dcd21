#pragma once

#include <string>

#include "corpus/corpus.h"

namespace gridsmith::internal {

/// For people: counts and scores by kind, size and level, a histogram of each kind's scores, and
/// the near misses, books, stale grades and unfinished jobs.
std::string describe_corpus(Corpus& corpus);

}  // namespace gridsmith::internal
