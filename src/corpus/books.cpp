#include "corpus/books.h"

#include <sstream>

#include <absl/strings/str_format.h>

#include "core/text.h"
#include "corpus/id_index.h"
#include "corpus/row.h"
#include "puzzle/request.h"

namespace gridsmith::internal {
namespace {

/// Far more than a section looks at, and few enough to sort in memory.
constexpr int kMostOffers = 200'000;

// Merged corpora can bring two books that share a puzzle. Each of them keeps it.
constexpr std::string_view kOtherBooksPuzzles =
    "SELECT id, max(answer) FROM book_puzzles WHERE book != ?1 "
    "AND id NOT IN (SELECT id FROM book_puzzles WHERE book = ?1) GROUP BY id";

std::string answer_column(const Record& record) {
  const AnswerIds ids = answer_ids(*record.puzzle, *record.solution());
  return absl::StrFormat("%016x %016x %016x", ids[0], ids[1], ids[2]);
}

AnswerIds parse_answer_column(const std::string& text) {
  AnswerIds ids{};
  std::istringstream(text) >> std::hex >> ids[0] >> ids[1] >> ids[2];
  return ids;
}

std::vector<std::string> own_ids(Corpus& corpus, const BookKey& book) {
  Statement rows = corpus.query(
      "SELECT id FROM books JOIN book_puzzles USING (book) WHERE book = ? AND seed = ? "
      "ORDER BY position",
      book.name, book.seed);
  std::vector<std::string> ids;
  while (rows.step()) ids.push_back(rows.text(0));
  return ids;
}

/// Nothing, too, for a row that cannot be read, which `corpus check` names.
std::optional<Record> stored_puzzle(Corpus& corpus, std::optional<int64_t> number,
                                    const Filter& filter = {}) {
  const std::optional<Row> row =
      RowCursor(corpus, cat("WHERE number = ? AND ", is_matching_puzzle(filter)), number).next();
  try {
    return row ? std::optional(parse_row(*row)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Moves the puzzles that an older generator gave the book, and that it no longer has.
std::optional<std::string> keep_older_edition(Corpus& corpus, const BookKey& book,
                                              const std::vector<Record>& puzzles) {
  const int64_t generator = corpus.integer("SELECT generator FROM books WHERE book = ?", book.name)
                                .value_or(kGeneratorVersion);
  if (generator == kGeneratorVersion) return std::nullopt;
  for (const Record& record : puzzles) {
    corpus.run("DELETE FROM book_puzzles WHERE book = ? AND id = ?", book.name, record.id);
  }
  const int64_t lost =
      *corpus.integer("SELECT count(*) FROM book_puzzles WHERE book = ?", book.name);
  if (lost == 0) return std::nullopt;
  const std::string edition = cat(book.name, " (generator ", generator, ")");
  corpus.run("INSERT OR IGNORE INTO books SELECT ?, seed, generator FROM books WHERE book = ?",
             edition, book.name);
  corpus.run("UPDATE OR IGNORE book_puzzles SET book = ? WHERE book = ?", edition, book.name);
  return cat("this build lacks ", counted(lost, "puzzle"),
             " that the book had with generator version ", generator, "; ", corpus.name(),
             " keeps them out of all volumes, as \"", edition, "\"");
}

}  // namespace

Shelf read_shelf(Corpus& corpus, const BookKey& book) {
  IdIndex stored(corpus);
  const Transaction snapshot(corpus, Transaction::Purpose::kRead);
  Shelf shelf = {own_ids(corpus, book)};
  for (Statement row = corpus.query(kOtherBooksPuzzles, book.name); row.step();) {
    shelf.other_ids.insert(row.text(0));
    if (!row.is_null(1)) {
      shelf.other_answers.push_back(parse_answer_column(row.text(1)));
    } else if (const auto record = stored_puzzle(corpus, stored.find(row.text(0)))) {
      shelf.other_answers.push_back(answer_ids(*record->puzzle, *record->solution()));
    }
  }
  return shelf;
}

void offer_for_book(Corpus& corpus, const BookKey& book, const Filter& filter,
                    const std::function<bool(const Record& record, bool is_own)>& offer) {
  IdIndex stored(corpus);
  const Transaction snapshot(corpus, Transaction::Purpose::kRead);
  stored.catch_up();
  for (const std::string& id : own_ids(corpus, book)) {
    const std::optional<Record> record = stored_puzzle(corpus, stored.find(id), filter);
    if (record && !offer(*record, true)) return;
  }
  const int64_t in_books = *corpus.integer("SELECT count(*) FROM book_puzzles");
  Statement sample =
      corpus.query(cat(numbers_matching(filter), " ORDER BY draw(number, ?), number LIMIT ?"),
                   book.seed, in_books + kMostOffers);
  while (sample.step()) {
    const std::optional<Record> record = stored_puzzle(corpus, sample.integer(0));
    if (record && !offer(*record, false)) return;
  }
}

std::optional<std::string> record_book(Corpus& corpus, const BookKey& book,
                                       const std::vector<Record>& puzzles) {
  Transaction transaction(corpus, Transaction::Purpose::kWrite);
  std::set<std::string> elsewhere;
  for (Statement row = corpus.query(kOtherBooksPuzzles, book.name); row.step();) {
    elsewhere.insert(row.text(0));
  }
  std::optional<std::string> remark = keep_older_edition(corpus, book, puzzles);
  corpus.run("DELETE FROM book_puzzles WHERE book = ?", book.name);
  corpus.run("REPLACE INTO books VALUES (?, ?, ?)", book.name, book.seed, kGeneratorVersion);
  Statement insert(corpus, "INSERT OR IGNORE INTO book_puzzles VALUES (?, ?, ?, ?)");
  int position = 0;
  for (const Record& record : puzzles) {
    ++position;
    if (elsewhere.contains(record.id)) {
      fail("another book in ", corpus.name(), " has just taken puzzle ", position, " of \"",
           book.name, "\"; build it again");
    }
    insert.with(book.name, record.id, position, answer_column(record)).step();
  }
  transaction.commit();
  return remark;
}

}  // namespace gridsmith::internal
