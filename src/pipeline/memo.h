#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "records/record.h"

namespace gridsmith::internal {

/// What indexes have given, for a caller that runs much the same jobs again and again.
class Memo {
 public:
  /// All that decides a job's puzzles, and an index.
  using Key = std::pair<std::string, uint64_t>;
  /// Nothing if the budget was spent.
  using Made = std::optional<Record>;

  std::optional<Made> find(const Key& key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = made_.find(key);
    if (found == made_.end()) return std::nullopt;
    return std::make_optional<Made>(found->second);
  }

  void add(Key key, const Record* record) {
    const std::scoped_lock lock(mutex_);
    if (made_.size() == kMostHeld) made_.clear();
    made_.try_emplace(std::move(key), record == nullptr ? Made() : *record);
  }

 private:
  static constexpr size_t kMostHeld = 20'000;

  mutable std::mutex mutex_;
  std::map<Key, Made> made_;
};

}  // namespace gridsmith::internal
