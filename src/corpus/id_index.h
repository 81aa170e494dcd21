#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include <absl/container/flat_hash_map.h>

#include "corpus/corpus.h"

namespace gridsmith::internal {

using IdKey = std::array<char, 32>;
IdKey id_key(std::string_view id);

/// Finds a stored puzzle's number by its id.
///
/// Ids are random, so in a large corpus an ordinary index would rewrite a page for every puzzle.
/// Instead the table `id_index` covers the puzzles up to some number, the later ones are held in
/// memory, and they are filed in order, many to a page, when there are enough.
class IdIndex {
 public:
  explicit IdIndex(Corpus& corpus);

  /// It may miss what others have stored since the last catch_up.
  std::optional<int64_t> find(std::string_view id);

  // The rest are called within a transaction.

  /// Learns what others have stored, and says whether there was anything.
  bool catch_up();
  /// The number for a new puzzle.
  int64_t add(std::string_view id);
  size_t unfiled() const { return unfiled_.size(); }
  void file();

 private:
  Corpus& corpus_;
  Statement lookup_;
  absl::flat_hash_map<IdKey, int64_t> unfiled_;
  int64_t last_filed_ = 0;
  int64_t last_seen_ = 0;
};

/// How many stored puzzles `id_index` should cover but does not.
int64_t count_missing_ids(Corpus& corpus);

}  // namespace gridsmith::internal
