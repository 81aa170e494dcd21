#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "corpus/select.h"

namespace gridsmith::internal {

/// A corpus tells books apart by name.
struct BookKey {
  std::string name;
  uint64_t seed = 0;
};

/// The ids that this book must leave out, wherever its puzzles come from.
std::set<std::string> ids_in_other_books(Corpus& corpus, const BookKey& book);

/// Picks `count` puzzles for one section, or all that are left if those are fewer, by rising score.
/// None is in another book or in `taken`, the ids of this book's earlier sections. Those that the
/// book had when it was last recorded with this seed come first, so that it stays the same as the
/// corpus grows; the rest are a sample that the seed decides.
std::vector<Record> pick_for_book(Corpus& corpus, const BookKey& book, const Filter& filter,
                                  int count, const std::set<std::string>& taken);

/// Replaces the book's list with `ids`, which are in the book's order and need not be stored in the
/// corpus. Throws an Error, and changes nothing, if another book has taken one of them meanwhile.
void record_book(Corpus& corpus, const BookKey& book, const std::vector<std::string>& ids);

}  // namespace gridsmith::internal
