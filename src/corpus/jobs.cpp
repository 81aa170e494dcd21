#include "corpus/jobs.h"

#include <algorithm>

#include "core/text.h"

namespace gridsmith::internal {

int64_t register_job(Corpus& corpus, const std::string& parameters, uint64_t seed, double effort,
                     int64_t generator) {
  corpus.run("INSERT OR IGNORE INTO jobs (parameters, seed, effort, generator) VALUES (?, ?, ?, ?)",
             parameters, seed, effort, generator);
  const int64_t job =
      corpus.integer("SELECT job FROM jobs WHERE parameters = ? AND seed = ?", parameters, seed)
          .value();
  if (corpus.integer("SELECT 1 FROM jobs WHERE job = ? AND effort < ?", job, effort)) {
    corpus.run("UPDATE jobs SET effort = ? WHERE job = ?", effort, job);
    corpus.run("UPDATE job_progress SET failures_in_a_row = 0 WHERE job = ?", job);
  }
  return job;
}

int64_t register_job(Corpus& corpus, const Plan& plan, uint64_t seed) {
  if (const auto& picture = plan.request.picture) {
    corpus.run("INSERT OR IGNORE INTO job_files VALUES (?, CAST(? AS BLOB))",
               digest_of(picture->file), picture->file);
  }
  return register_job(corpus, plan.parameters, seed, plan.request.effort, kGeneratorVersion);
}

void take_over(Corpus& corpus, int64_t job) {
  if (!corpus.integer("SELECT 1 FROM jobs WHERE job = ? AND generator < ?", job, kGeneratorVersion))
    return;
  corpus.run("UPDATE jobs SET generator = ? WHERE job = ?", kGeneratorVersion, job);
  corpus.run("UPDATE job_progress SET failures_in_a_row = 0, duplicates_in_a_row = 0 WHERE job = ?",
             job);
}

Job load_job(const Corpus& corpus, int64_t job) {
  Statement row = corpus.query("SELECT parameters, seed, effort FROM jobs WHERE job = ?", job);
  row.step();
  Request request = request_from(row.text(0), [&](const std::string& digest) {
    Statement file = corpus.query("SELECT content FROM job_files WHERE digest = ?", digest);
    if (!file.step() || digest_of(file.text(0)) != digest) {
      fail(corpus.name(), " is damaged: it has lost a job's file");
    }
    return file.text(0);
  });
  request.effort = row.real(2);
  return {plan_for(std::move(request)), static_cast<uint64_t>(row.integer(1))};
}

std::vector<Part> load_parts(const Corpus& corpus, int64_t job) {
  Statement row = corpus.query(
      "SELECT shard, shards, count, ended, next_index, delivered, duplicates_in_a_row, "
      "failures_in_a_row FROM job_progress WHERE job = ? ORDER BY shards, shard",
      job);
  std::vector<Part> parts;
  while (row.step()) {
    parts.push_back({.job = job,
                     .shard = {static_cast<int>(row.integer(0)), static_cast<int>(row.integer(1))},
                     .count = row.integer(2),
                     .ended = row.integer(3) != 0,
                     .progress = {static_cast<uint64_t>(row.integer(4)), row.integer(5),
                                  row.integer(6), row.integer(7)}});
  }
  return parts;
}

Part load_part(const Corpus& corpus, int64_t job, Shard shard) {
  for (const Part& part : load_parts(corpus, job)) {
    if (part.shard.number == shard.number && part.shard.count == shard.count) return part;
  }
  return {.job = job, .shard = shard};
}

void save_part(Corpus& corpus, const Part& part) {
  const Progress& progress = part.progress;
  corpus.run("REPLACE INTO job_progress VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", part.job,
             part.shard.count, part.shard.number, part.count, part.ended ? 1 : 0,
             progress.next_index, progress.delivered, progress.duplicates_in_a_row,
             progress.failures_in_a_row);
}

std::optional<Part> joined_shards(const Corpus& corpus, int64_t job) {
  // Every index below the slowest shard's has been tried.
  Statement shards = corpus.query(
      "SELECT min(count), min(next_index) FROM job_progress WHERE job = ? AND shards > 1 "
      "GROUP BY shards HAVING sum(ended) = shards ORDER BY 2 DESC LIMIT 1",
      job);
  if (!shards.step()) return std::nullopt;
  const int64_t frontier = shards.integer(1);
  Statement found = corpus.query(
      "SELECT count(*), ifnull(max(seed_index), -1) FROM puzzles WHERE job = ? AND seed_index < ?",
      job, frontier);
  found.step();
  return Part{.job = job,
              .count = shards.integer(0),
              .progress = {.next_index = static_cast<uint64_t>(frontier),
                           .delivered = found.integer(0),
                           .duplicates_in_a_row = frontier - 1 - found.integer(1)}};
}

std::string unfinished_work(const Corpus& corpus, int64_t job) {
  const std::vector<Part> parts = load_parts(corpus, job);
  if (parts.empty()) return "";
  const Part whole = load_part(corpus, job, {});
  const int64_t count = std::max_element(parts.begin(), parts.end(), [](auto& a, auto& b) {
                          return a.count < b.count;
                        })->count;
  if (whole.progress.delivered >= count) return "";
  if (whole.count == count) {
    return cat(whole.ended ? "gave up" : "stands", " at ", whole.progress.delivered, " of ", count);
  }
  const int shards = parts.back().shard.count;
  const auto ended = std::count_if(parts.begin(), parts.end(), [&](const Part& part) {
    return part.shard.count == shards && part.count == count && part.ended;
  });
  return cat("has ", ended, " of ", shards, " shards");
}

}  // namespace gridsmith::internal
