#pragma once

#include <array>
#include <cstdint>
#include <string>

#include <absl/container/flat_hash_set.h>
#include <xxhash.h>

namespace gridsmith::internal {

/// The ids that a run has seen, at about twelve bytes each. Two ids may share a fingerprint, once
/// in 10^5 runs of ten million puzzles; that drops a puzzle, and never lets a duplicate through.
class IdSet {
 public:
  /// False if the id was there already.
  bool insert(const std::string& id) {
    const uint64_t fingerprint = XXH3_64bits(id.data(), id.size());
    return parts_[fingerprint % parts_.size()].insert(fingerprint).second;
  }

 private:
  // In parts, so that growing never holds two copies of the whole.
  std::array<absl::flat_hash_set<uint64_t>, 64> parts_;
};

}  // namespace gridsmith::internal
