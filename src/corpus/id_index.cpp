#include "corpus/id_index.h"

#include "core/text.h"

namespace gridsmith::internal {

IdKey id_key(std::string_view id) {
  IdKey key{};
  id.copy(key.data(), key.size());
  return key;
}

IdIndex::IdIndex(Corpus& corpus)
    : corpus_(corpus),
      lookup_(corpus,
              "SELECT number FROM id_index CROSS JOIN puzzles USING (number) "
              "WHERE prefix = substr(?1, 1, 10) AND id = ?1") {
  const Transaction snapshot(corpus, Transaction::Purpose::kRead);
  catch_up();
}

std::optional<int64_t> IdIndex::find(std::string_view id) {
  if (const auto held = unfiled_.find(id_key(id)); held != unfiled_.end()) return held->second;
  if (last_filed_ == 0 || !lookup_.with(id).step()) return std::nullopt;
  const int64_t number = lookup_.integer(0);
  lookup_.reset();
  return number;
}

bool IdIndex::catch_up() {
  const int64_t seen_before = last_seen_;
  const auto filed = corpus_.integer("SELECT last_number FROM id_index_state");
  if (!filed) fail(corpus_.name(), " is damaged: id_index_state is empty");
  if (*filed != last_filed_) {
    unfiled_.clear();
    last_filed_ = last_seen_ = *filed;
  }
  Statement later =
      corpus_.query("SELECT number, id FROM puzzles WHERE number > ? ORDER BY number", last_seen_);
  while (later.step()) {
    last_seen_ = later.integer(0);
    unfiled_[id_key(later.text(1))] = last_seen_;
  }
  return last_seen_ != seen_before;
}

int64_t IdIndex::add(std::string_view id) { return unfiled_[id_key(id)] = ++last_seen_; }

void IdIndex::file() {
  if (unfiled_.empty()) return;
  corpus_.run(
      "INSERT OR IGNORE INTO id_index "
      "SELECT substr(id, 1, 10), number FROM puzzles WHERE number > ? ORDER BY 1",
      last_filed_);
  corpus_.run("UPDATE id_index_state SET last_number = ?", last_seen_);
  last_filed_ = last_seen_;
  unfiled_.clear();
}

int64_t count_missing_ids(Corpus& corpus) {
  return *corpus.integer(
      "SELECT count(*) FROM puzzles WHERE number <= (SELECT last_number FROM id_index_state) "
      "AND NOT EXISTS (SELECT 1 FROM id_index "
      "WHERE prefix = substr(puzzles.id, 1, 10) AND id_index.number = puzzles.number)");
}

}  // namespace gridsmith::internal
