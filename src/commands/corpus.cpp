#include "gridsmith/corpus.h"

#include "api/bridge.h"
#include "core/numbers.h"
#include "corpus/books.h"
#include "corpus/fill.h"
#include "corpus/upkeep.h"
#include "kinds/registry.h"

namespace gridsmith {
namespace {

using internal::Run;
using Access = internal::Corpus::Access;

internal::Filter filter_of(const Filter& filter) {
  if (filter.solutions)
    internal::Range<int>{0, 2}.checked("the number of solutions", *filter.solutions);
  return {.kind = filter.kind.empty() ? nullptr : &internal::find_kind(filter.kind),
          .size = internal::size_of(filter.size),
          .level = filter.level,
          .min_score = internal::checked_score(filter.min_score),
          .max_score = internal::checked_score(filter.max_score),
          .solutions = filter.solutions};
}

}  // namespace

Corpus::Corpus(std::filesystem::path path) : path_(std::move(path)) {}

int64_t Corpus::generate(const GenerateOptions& options) {
  const Run run(options.threads, internal::limits_of(options));
  const internal::Job job = internal::job_of(options);
  internal::Corpus file = open_for_job(path_, job);
  const internal::Filled filled = fill_corpus(file, job, run);
  if (!filled.outcome.shortfall.empty()) throw Shortfall(shortfall_of(job, filled.outcome));
  return filled.added;
}

int64_t Corpus::count(const Filter& filter) const {
  internal::Corpus file(path_, Access::kRead);
  return count_records(file, filter_of(filter));
}

std::vector<Puzzle> Corpus::read(const Filter& filter) const {
  std::vector<Puzzle> puzzles;
  for_each(filter, [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); });
  return puzzles;
}

void Corpus::for_each(const Filter& filter, const std::function<void(const Puzzle&)>& visit) const {
  internal::Corpus file(path_, Access::kRead);
  for_each_record(file, filter_of(filter), [&](const internal::Record& record) {
    visit(internal::PuzzleAccess::wrap(record));
  });
}

std::vector<ScoreCount> Corpus::scores(const Limits& limits) const {
  const internal::Corpus file(path_, Access::kRead);
  const Run run(1, limits);
  return count_scores(file, run.budget());
}

std::vector<Puzzle> Corpus::by_score(const Filter& filter, int64_t skipped, int64_t count) const {
  if (skipped < 0 || count < 0) internal::fail("a number of puzzles must not be negative");
  const internal::Corpus file(path_, Access::kRead);
  std::vector<Puzzle> puzzles;
  for (internal::Record& record : records_by_score(file, filter_of(filter), skipped, count))
    puzzles.push_back(internal::PuzzleAccess::wrap(std::move(record)));
  return puzzles;
}

Counts Corpus::stats(const Batch& batch) const {
  internal::Corpus file(path_, Access::kRead, internal::FileGuard().writes_output(batch));
  internal::Output(batch).commit(describe_corpus(file));
  return {.done = 1};
}

Counts Corpus::export_to(const Batch& batch, const ExportOptions& options) const {
  return export_records(path_, filter_of(options.filter), options, batch, Run(batch));
}

Counts Corpus::import_from(const Batch& batch, bool near_misses) {
  return import_records(path_, batch, near_misses, Run(batch));
}

Counts Corpus::merge(const Batch& batch) { return merge_corpora(path_, batch.sources, Run(batch)); }

Counts Corpus::check(const Batch& batch) const {
  internal::Corpus file(path_, Access::kRead, internal::FileGuard().writes_output(batch));
  const Counts counts = check_corpus(file, Run(batch));
  internal::Output(batch).commit(internal::cat(
      file.name(), ": checked ", internal::counted(counts.done, "record"), ", ",
      counts.failed == 0 ? "all right" : internal::counted(counts.failed, "problem"), "\n"));
  return counts;
}

Counts Corpus::regrade(const Batch& batch, bool all) {
  internal::Corpus file(path_, Access::kWrite);
  return regrade_corpus(file, all, Run(batch));
}

std::vector<RecordedBook> Corpus::books() const {
  const internal::Corpus file(path_, Access::kRead);
  std::vector<RecordedBook> books;
  for (const internal::BookEntry& book : list_books(file)) {
    books.push_back({book.name, book.puzzles, book.replaced, book.recipe});
  }
  return books;
}

void Corpus::rename_book(const std::string& name, const std::string& new_name) {
  internal::Corpus file(path_, Access::kWrite);
  internal::rename_book(file, name, new_name);
}

int64_t Corpus::forget_book(const std::string& name) {
  internal::Corpus file(path_, Access::kWrite);
  return internal::forget_book(file, name);
}

}  // namespace gridsmith
