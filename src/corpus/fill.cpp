#include "corpus/fill.h"

#include <algorithm>

#include "corpus/appender.h"
#include "corpus/jobs.h"
#include "pipeline/candidate.h"

namespace gridsmith::internal {
namespace {

/// Hands a job's stored puzzles to the caller, each once.
class Replay {
 public:
  Replay(Corpus& corpus, const Job& job, int64_t number, const OnRecord& on_record)
      : corpus_(corpus), job_(job), number_(number), on_record_(on_record) {}

  void up_to(uint64_t end) {
    if (!on_record_) return;
    if (job_.shard.count > 1) end = std::min<uint64_t>(end, job_.count);
    RowCursor rows(corpus_,
                   "WHERE job = ? AND seed_index >= ? AND seed_index < ? AND seed_index % ? = ? "
                   "ORDER BY seed_index LIMIT ?",
                   number_, next_, end, job_.shard.count, job_.shard.number - 1,
                   job_.count - given_);
    while (const std::optional<Row> row = rows.next()) {
      on_record_(to_record(corpus_, *row));
      ++given_;
    }
    next_ = std::max(next_, end);
  }

 private:
  Corpus& corpus_;
  const Job& job_;
  int64_t number_;
  const OnRecord& on_record_;
  uint64_t next_ = 0;
  int64_t given_ = 0;
};

/// One run from a saved Part. Each batch of puzzles is stored in one transaction with the progress
/// that it makes. If another writer has moved the job on, or stored one of the batch's puzzles,
/// this run's count is wrong: it drops the batch and stops, and the caller starts again.
class Attempt final : public Destination {
 public:
  Attempt(Corpus& corpus, const Part& start, Replay& replay)
      : corpus_(corpus), appender_(corpus), saved_(start), replay_(replay) {}

  std::string format(const Record& record) const override { return json_columns(record); }

  bool keep(const Record& record, const std::string& formatted) override {
    Row row = to_row(record, formatted);
    row.job = saved_.job;
    return appender_.add(std::move(row));
  }

  bool checkpoint(const Progress& progress) override {
    if (!overtaken_ && appender_.due()) save(progress, std::nullopt);
    return !overtaken_;
  }

  /// False if the run must start again.
  bool finish(const Job& job, const Outcome& outcome) {
    if (!overtaken_) save(outcome.progress, outcome.cancelled ? 0 : job.count);
    return !overtaken_;
  }

  int64_t added() const { return added_; }

 private:
  /// The last save says which count the run was carried through to.
  void save(const Progress& progress, std::optional<int64_t> ended_at) {
    Transaction transaction(corpus_, Transaction::Purpose::kWrite);
    Part part = load_part(corpus_, saved_.job, saved_.shard);
    overtaken_ = part.progress.next_index != saved_.progress.next_index;
    if (overtaken_) return;
    const Appender::Written written = appender_.write(ended_at.has_value());
    overtaken_ = written.overtaken > 0;
    if (overtaken_) return;

    const bool moved = progress.next_index != part.progress.next_index;
    part.ended = ended_at >= part.count || (part.ended && !moved);
    part.progress = progress;
    save_part(corpus_, part);
    transaction.commit();
    saved_ = part;
    added_ += written.added;
    replay_.up_to(progress.next_index);
  }

  Corpus& corpus_;
  Appender appender_;
  Part saved_;
  Replay& replay_;
  int64_t added_ = 0;
  bool overtaken_ = false;
};

/// Notes what is asked for, and gives the furthest point that the run can start from.
Part begin_part(Corpus& corpus, const Job& job, int64_t number) {
  Transaction transaction(corpus, Transaction::Purpose::kWrite);
  Part part = load_part(corpus, number, job.shard);
  if (job.count > part.count) {
    part.count = job.count;
    part.ended = false;
  }
  if (job.shard.count == 1) {
    const std::optional<Part> joined = joined_shards(corpus, number);
    if (joined && joined->progress.next_index > part.progress.next_index) {
      part.progress = joined->progress;
    }
  }
  save_part(corpus, part);
  if (indexes_wanted(job, part.progress) > 0) take_over(corpus, number);
  part = load_part(corpus, number, job.shard);
  transaction.commit();
  return part;
}

Filled run_part(Corpus& corpus, const Job& job, int64_t number, const Run& run,
                const OnRecord& on_record) {
  Replay replay(corpus, job, number, on_record);
  for (int64_t added = 0;;) {
    const Part start = begin_part(corpus, job, number);
    Attempt attempt(corpus, start, replay);
    const Outcome outcome = run_job(job, run, attempt, start.progress);
    const bool finished = attempt.finish(job, outcome);
    added += attempt.added();
    if (finished || run.should_stop()) return {outcome, added};
  }
}

int64_t number_of_job(Corpus& corpus, const Job& job) {
  Transaction transaction(corpus, Transaction::Purpose::kWrite);
  const int64_t number = register_job(corpus, job.plan, job.seed);
  transaction.commit();
  return number;
}

}  // namespace

Corpus open_for_job(const std::string& path, const Job& job, FileGuard files) {
  declare_picture(files, job.plan.request);
  const bool is_shard = job.shard.count > 1;
  return {path, is_shard ? Corpus::Access::kCreateWithoutLog : Corpus::Access::kCreate,
          std::move(files)};
}

Filled fill_corpus(Corpus& corpus, const Job& job, const Run& run, const OnRecord& on_record) {
  const int64_t number = number_of_job(corpus, job);
  Filled filled = run_part(corpus, job, number, run, on_record);
  if (filled.outcome.cancelled || job.shard.count == 1) return filled;
  if (const std::optional<Filled> rest = make_up_shortfall(corpus, number, run)) {
    filled.added += rest->added;
    filled.outcome.shortfall = rest->outcome.shortfall;
    filled.outcome.cancelled = rest->outcome.cancelled;
  }
  return filled;
}

std::optional<Filled> make_up_shortfall(Corpus& corpus, int64_t job, const Run& run) {
  const std::optional<Part> joined = joined_shards(corpus, job);
  if (!joined) return std::nullopt;
  Job whole = load_job(corpus, job);
  whole.count = joined->count;
  return run_part(corpus, whole, job, run, {});
}

uint64_t remembered_seed(Corpus& corpus, const Plan& plan, uint64_t fresh) {
  Transaction transaction(corpus, Transaction::Purpose::kWrite);
  const std::optional<int64_t> earlier = corpus.integer(
      "SELECT seed FROM jobs WHERE parameters = ? AND seed_drawn ORDER BY job", plan.parameters);
  if (earlier) return *earlier;
  corpus.run("UPDATE jobs SET seed_drawn = 1 WHERE job = ?", register_job(corpus, plan, fresh));
  transaction.commit();
  return fresh;
}

}  // namespace gridsmith::internal
