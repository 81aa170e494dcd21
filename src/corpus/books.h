#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "corpus/corpus.h"
#include "corpus/select.h"

namespace gridsmith::internal {

/// A corpus tells books apart by name.
struct BookKey {
  std::string name;
  uint64_t seed = 0;
};

/// What a corpus knows that bears on one book.
struct Shelf {
  /// The ids that the book had when it was last recorded with this seed, in its order.
  std::vector<std::string> own_ids;
  /// What the other books have. Those of format 1 have answers only for puzzles that are stored.
  std::set<std::string> other_ids;
  std::vector<AnswerIds> other_answers;
};

Shelf read_shelf(Corpus& corpus, const BookKey& book);

/// Offers matching puzzles until `offer` returns false. The book's own come first, so that it stays
/// the same as the corpus grows, and then the rest in an order that the seed decides.
void offer_for_book(Corpus& corpus, const BookKey& book, const Filter& filter,
                    const std::function<bool(const Record& record, bool is_own)>& offer);

/// Replaces the book's list with `puzzles`, which are in the book's order and need not be stored in
/// the corpus. Throws an Error, and changes nothing, if another book has taken one meanwhile.
///
/// Another version of the generator cannot make a book's puzzles again, yet they may be in print.
/// So those stay on record as a book of their own, which the result tells of.
std::optional<std::string> record_book(Corpus& corpus, const BookKey& book,
                                       const std::vector<Record>& puzzles);

}  // namespace gridsmith::internal
