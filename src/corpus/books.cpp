#include "corpus/books.h"

#include <algorithm>
#include <tuple>

#include "core/text.h"
#include "corpus/id_index.h"
#include "corpus/row.h"

namespace gridsmith::internal {
namespace {

/// The numbers of the stored puzzles that the book had, in the book's order.
std::vector<int64_t> numbers_in_book(Corpus& corpus, IdIndex& ids, const BookKey& book) {
  Statement listed_ids = corpus.query(
      "SELECT id FROM books JOIN book_puzzles USING (book) WHERE book = ? AND seed = ? "
      "ORDER BY position",
      book.name, book.seed);
  std::vector<int64_t> numbers;
  while (listed_ids.step()) {
    if (const auto number = ids.find(listed_ids.text(0))) numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace

std::set<std::string> ids_in_other_books(Corpus& corpus, const BookKey& book) {
  // Merged corpora can bring two books that share a puzzle. Each of them keeps it.
  Statement rows = corpus.query(
      "SELECT id FROM book_puzzles WHERE book != ?1 "
      "AND id NOT IN (SELECT id FROM book_puzzles WHERE book = ?1)",
      book.name);
  std::set<std::string> ids;
  while (rows.step()) ids.insert(rows.text(0));
  return ids;
}

std::vector<Record> pick_for_book(Corpus& corpus, const BookKey& book, const Filter& filter,
                                  int count, const std::set<std::string>& taken) {
  Filter proper = filter;
  proper.solutions = Wanted::kOne;
  IdIndex ids(corpus);
  const Transaction snapshot(corpus, Transaction::Purpose::kRead);
  ids.catch_up();

  std::set<std::string> left_out = ids_in_other_books(corpus, book);
  left_out.insert(taken.begin(), taken.end());
  std::vector<Row> picked;
  const auto wants_more = [&] { return std::ssize(picked) < count; };
  const auto offer = [&](int64_t number) {
    const std::optional<Row> row = RowCursor(corpus, "WHERE number = ?", number).next();
    if (row && left_out.insert(row->id).second) picked.push_back(*row);
  };

  Statement matches(corpus,
                    cat("SELECT 1 FROM puzzles WHERE number = ? AND ", is_matching_puzzle(filter)));
  for (const int64_t number : numbers_in_book(corpus, ids, book)) {
    if (wants_more() && matches.with(number).step()) offer(number);
  }
  Statement sample =
      corpus.query(cat(numbers_matching(proper), " ORDER BY draw(number, ?), number LIMIT ?"),
                   book.seed, count + static_cast<int64_t>(left_out.size()));
  while (wants_more() && sample.step()) offer(sample.integer(0));

  std::sort(picked.begin(), picked.end(), [](const Row& a, const Row& b) {
    return std::tie(a.score, a.id) < std::tie(b.score, b.id);
  });
  std::vector<Record> records;
  records.reserve(picked.size());
  for (const Row& row : picked) records.push_back(to_record(corpus, row));
  return records;
}

void record_book(Corpus& corpus, const BookKey& book, const std::vector<std::string>& ids) {
  Transaction transaction(corpus, Transaction::Purpose::kWrite);
  const std::set<std::string> elsewhere = ids_in_other_books(corpus, book);
  corpus.run("DELETE FROM book_puzzles WHERE book = ?", book.name);
  corpus.run("REPLACE INTO books VALUES (?, ?)", book.name, book.seed);
  Statement insert(corpus, "INSERT OR IGNORE INTO book_puzzles VALUES (?, ?, ?)");
  int position = 0;
  for (const std::string& id : ids) {
    ++position;
    if (elsewhere.contains(id)) {
      fail("another book in ", corpus.name(), " has just taken puzzle ", position, " of \"",
           book.name, "\"; build it again");
    }
    insert.with(book.name, id, position).step();
  }
  transaction.commit();
}

}  // namespace gridsmith::internal
