#include "gridsmith/corpus.h"

#include "api/bridge.h"
#include "corpus/fill.h"
#include "corpus/select.h"
#include "kinds/registry.h"

namespace gridsmith {
namespace {

internal::Filter filter_of(const Filter& filter) {
  return {.kind = filter.kind.empty() ? nullptr : &internal::find_kind(filter.kind),
          .size = internal::size_of(filter.size),
          .level = filter.level,
          .min_score = internal::checked_score(filter.min_score),
          .max_score = internal::checked_score(filter.max_score)};
}

}  // namespace

Corpus::Corpus(std::filesystem::path path) : path_(std::move(path)) {}

int64_t Corpus::generate(const GenerateOptions& options) {
  const internal::Job job = internal::job_of(options);
  const int threads = internal::checked_threads(options.threads);
  internal::Corpus file = internal::open_for_job(path_, job);
  const internal::Filled filled = internal::fill_corpus(file, job, {.run = {threads}});
  internal::require_complete(job, filled.outcome);
  return filled.added;
}

int64_t Corpus::count(const Filter& filter) const {
  internal::Corpus file(path_, internal::Corpus::Access::kRead);
  return internal::count_records(file, filter_of(filter));
}

std::vector<Puzzle> Corpus::read(const Filter& filter) const {
  std::vector<Puzzle> puzzles;
  for_each(filter, [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); });
  return puzzles;
}

void Corpus::for_each(const Filter& filter, const std::function<void(const Puzzle&)>& visit) const {
  internal::Corpus file(path_, internal::Corpus::Access::kRead);
  internal::for_each_record(file, filter_of(filter), [&](const internal::Record& record) {
    visit(internal::PuzzleAccess::wrap(record));
  });
}

}  // namespace gridsmith
