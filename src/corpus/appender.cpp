#include "corpus/appender.h"

#include <algorithm>

namespace gridsmith::internal {
namespace {

constexpr size_t kBatchBytes = size_t{32} << 20U;
constexpr std::chrono::milliseconds kLongestInterval{1000};

size_t bytes_held(const Row& row) {
  return sizeof row + row.puzzle.size() + row.solution.size() + row.witnesses.size() +
         row.techniques.size() + row.extra.size();
}

}  // namespace

Appender::Appender(Corpus& corpus, size_t file_every)
    : corpus_(corpus),
      file_every_(file_every),
      ids_(corpus),
      inserter_(corpus),
      origin_(corpus, "SELECT 1 FROM puzzles WHERE number = ? AND job = ? AND seed_index >= ?") {}

bool Appender::place(Row& row) {
  row.number = ids_.find(row.id).value_or(0);
  if (row.number == 0) return true;
  const bool comes_first = row.job && origin_.with(row.number, row.job, row.index).step();
  origin_.reset();
  return comes_first;
}

bool Appender::add(Row row) {
  if (batch_ids_.contains(id_key(row.id)) || !place(row)) return false;
  batch_ids_.insert(id_key(row.id));
  batch_bytes_ += bytes_held(row);
  batch_.push_back(std::move(row));
  return true;
}

bool Appender::due() const {
  return batch_bytes_ >= kBatchBytes || Clock::now() - written_at_ >= interval_;
}

Appender::Written Appender::write(bool last) {
  const bool others_added = ids_.catch_up();
  Written written;
  for (Row& row : batch_) {
    if ((others_added || row.number != 0) && !place(row)) {
      ++written.overtaken;
      continue;
    }
    if (row.number == 0) {
      row.number = ids_.add(row.id);
      ++written.added;
    }
    inserter_.put(row);
  }
  if (last || ids_.unfiled() >= file_every_) ids_.file();

  batch_.clear();
  batch_ids_.clear();
  batch_bytes_ = 0;
  interval_ = std::min(2 * interval_, kLongestInterval);
  written_at_ = Clock::now();
  return written;
}

int64_t Appender::commit(bool last) {
  Transaction transaction(corpus_, Transaction::Purpose::kWrite);
  const int64_t added = write(last).added;
  transaction.commit();
  return added;
}

}  // namespace gridsmith::internal
