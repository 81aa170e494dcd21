#include "corpus/books.h"

#include <algorithm>
#include <filesystem>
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

/// The position of a puzzle that a book has replaced.
constexpr int kReplacedPosition = 0;

std::string answer_column(const Record& record) {
  const AnswerIds ids = answer_ids(*record.puzzle, *record.solution());
  return absl::StrFormat("%016x %016x %016x", ids[0], ids[1], ids[2]);
}

AnswerIds parse_answer_column(const std::string& text) {
  AnswerIds ids{};
  std::istringstream(text) >> std::hex >> ids[0] >> ids[1] >> ids[2];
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

bool has_book(const Corpus& corpus, const std::string& name) {
  return corpus.integer("SELECT 1 FROM books WHERE book = ?", name).has_value();
}

void require_book(const Corpus& corpus, const std::string& name) {
  if (has_book(corpus, name)) return;
  fail(corpus.name(), " has no book \"", name, "\"; `gridsmith corpus books` lists their names");
}

std::string free_book_name(const Corpus& corpus, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; has_book(corpus, name); ++number) name = cat(wanted, " (", number, ")");
  return name;
}

void insert_book(Corpus& corpus, const BookEntry& book) {
  corpus.run("INSERT INTO books VALUES (?, ?, ?, nullif(?, ''), ?, nullif(?, ''))", book.name,
             book.seed, book.generator, book.identity, book.title, book.recipe);
}

void delete_book(Corpus& corpus, const std::string& name) {
  corpus.run("DELETE FROM book_puzzles WHERE book = ?", name);
  corpus.run("DELETE FROM books WHERE book = ?", name);
}

/// Moves the puzzles that the earlier record has, and the edition lacks, to a book of their own.
void keep_lost_puzzles(Corpus& corpus, const Edition& edition, std::vector<std::string>& remarks) {
  const BookEntry& earlier = *edition.earlier;
  Statement kept(corpus, "DELETE FROM book_puzzles WHERE book = ? AND id = ?");
  for (const Record& record : edition.puzzles) kept.with(earlier.name, record.id).step();
  for (const std::string& id : edition.replaced) kept.with(earlier.name, id).step();
  const int64_t lost =
      *corpus.integer("SELECT count(*) FROM book_puzzles WHERE book = ?", earlier.name);
  if (lost == 0) return;
  const bool is_older = earlier.generator != kGeneratorVersion;
  const std::string name = free_book_name(
      corpus, cat(earlier.name, " (",
                  is_older ? cat("generator ", earlier.generator) : std::string("earlier"), ")"));
  insert_book(corpus,
              {.name = name, .seed = earlier.seed, .title = name, .generator = earlier.generator});
  corpus.run("UPDATE book_puzzles SET book = ? WHERE book = ?", name, earlier.name);
  remarks.push_back(cat("this build lacks ", counted(lost, "puzzle"), " that the book had ",
                        is_older ? cat("with generator version ", earlier.generator) : "before",
                        "; ", corpus.name(), " keeps them out of all volumes, as \"", name, "\""));
}

/// A name follows the title, but one that the user chose stays until the title changes.
std::string name_for(const Corpus& corpus, const Edition& edition,
                     std::vector<std::string>& remarks) {
  const std::string& title = edition.book.title;
  const std::optional<BookEntry>& earlier = edition.earlier;
  if (earlier && earlier->title == title) return free_book_name(corpus, earlier->name);
  std::string name = free_book_name(corpus, title);
  if (earlier && earlier->name != name) {
    remarks.push_back(cat(corpus.name(), ": \"", earlier->name, "\" is now \"", name,
                          "\"; for a new volume instead, copy the recipe without its lock"));
  } else if (!earlier && name != title) {
    remarks.push_back(cat(corpus.name(), " has another book called \"", title,
                          "\", so this new volume is recorded as \"", name, "\""));
  }
  return name;
}

}  // namespace

std::vector<BookEntry> list_books(const Corpus& corpus) {
  Statement row = corpus.query(
      cat("SELECT book, seed, ",
          corpus.since_format(3, "identity, ifnull(title, book), recipe", "NULL, book, NULL"), ", ",
          corpus.since_format(2, "generator", "1"),
          ", count(nullif(position, ?)), count(id) FROM books LEFT JOIN book_puzzles USING (book) "
          "GROUP BY book ORDER BY book"),
      kReplacedPosition);
  std::vector<BookEntry> books;
  while (row.step()) {
    books.push_back({row.text(0), static_cast<uint64_t>(row.integer(1)), row.text(2), row.text(3),
                     row.text(4), row.integer(5), row.integer(6), row.integer(7) - row.integer(6)});
  }
  return books;
}

void rename_book(Corpus& corpus, const std::string& name, const std::string& new_name) {
  Transaction transaction(corpus, Transaction::Purpose::kWrite);
  require_book(corpus, name);
  if (trimmed(new_name).empty()) fail("a book's name must not be empty");
  if (new_name != name && has_book(corpus, new_name)) {
    fail(corpus.name(), " already has a book \"", new_name, "\"");
  }
  corpus.run("UPDATE books SET book = ?2, title = iif(identity IS NULL, ?2, title) WHERE book = ?1",
             name, new_name);
  corpus.run("UPDATE book_puzzles SET book = ?2 WHERE book = ?1", name, new_name);
  transaction.commit();
}

int64_t forget_book(Corpus& corpus, const std::string& name) {
  Transaction transaction(corpus, Transaction::Purpose::kWrite);
  require_book(corpus, name);
  const int64_t puzzles = *corpus.integer("SELECT count(*) FROM book_puzzles WHERE book = ?", name);
  delete_book(corpus, name);
  transaction.commit();
  return puzzles;
}

void copy_books(Corpus& target, const Corpus& source) {
  namespace fs = std::filesystem;
  const auto folder_of = [](const Corpus& corpus) {
    return fs::canonical(corpus.name()).parent_path();
  };
  const std::vector<BookEntry> known = list_books(target);
  Statement insert(target, "INSERT OR IGNORE INTO book_puzzles VALUES (?, ?, ?, nullif(?, ''))");
  for (const BookEntry& book : list_books(source)) {
    auto same = std::ranges::find_if(known, [&](const BookEntry& other) {
      return !book.identity.empty() && other.identity == book.identity;
    });
    if (same == known.end()) {
      same = std::ranges::find_if(known, [&](const BookEntry& other) {
        return other.name == book.name && (book.identity.empty() || other.identity.empty());
      });
    }
    BookEntry copy = book;
    copy.name = same != known.end() ? same->name : free_book_name(target, book.name);
    if (!copy.recipe.empty()) {
      copy.recipe = fs::proximate(folder_of(source) / book.recipe, folder_of(target));
    }
    if (same == known.end()) insert_book(target, copy);
    const int64_t last =
        target.integer("SELECT max(position) FROM book_puzzles WHERE book = ?", copy.name)
            .value_or(0);
    Statement used =
        source.query(cat("SELECT id, position, ", source.since_format(2, "answer", "NULL"),
                         " FROM book_puzzles WHERE book = ?"),
                     book.name);
    while (used.step()) {
      const int64_t position = used.integer(1);
      insert
          .with(copy.name, used.text(0), position == kReplacedPosition ? position : last + position,
                used.text(2))
          .step();
    }
  }
}

Shelf read_shelf(Corpus& corpus, const std::optional<std::string>& name) {
  IdIndex stored(corpus);
  const Transaction snapshot(corpus, Transaction::Purpose::kRead);
  Shelf shelf;
  Statement own =
      corpus.query("SELECT id, position FROM book_puzzles WHERE book = ? ORDER BY position", name);
  while (own.step()) {
    if (own.integer(1) == kReplacedPosition) {
      shelf.own_replaced.insert(own.text(0));
    } else {
      shelf.own_ids.push_back(own.text(0));
    }
  }
  Statement row = corpus.query(
      cat("SELECT id, min(book), max(position), ", corpus.since_format(2, "max(answer)", "NULL"),
          " FROM book_puzzles WHERE book IS NOT ? GROUP BY id"),
      name);
  while (row.step()) {
    shelf.other_ids[row.text(0)] = row.text(1);
    if (row.integer(2) == kReplacedPosition) continue;
    if (!row.is_null(3)) {
      shelf.other_answers.push_back(parse_answer_column(row.text(3)));
    } else if (const auto record = stored_puzzle(corpus, stored.find(row.text(0)))) {
      shelf.other_answers.push_back(answer_ids(*record->puzzle, *record->solution()));
    } else {
      ++shelf.unknown_answers;
    }
  }
  return shelf;
}

void offer_for_book(Corpus& corpus, const std::vector<std::string>& own_ids, uint64_t seed,
                    const Filter& filter,
                    const std::function<bool(const Record& record, bool is_own)>& offer) {
  IdIndex stored(corpus);
  const Transaction snapshot(corpus, Transaction::Purpose::kRead);
  stored.catch_up();
  for (const std::string& id : own_ids) {
    const std::optional<Record> record = stored_puzzle(corpus, stored.find(id), filter);
    if (record && !offer(*record, true)) return;
  }
  const int64_t in_books = *corpus.integer("SELECT count(*) FROM book_puzzles");
  Statement sample =
      corpus.query(cat(numbers_matching(filter), " ORDER BY draw(number, ?), number LIMIT ?"), seed,
                   in_books + kMostOffers);
  while (sample.step()) {
    const std::optional<Record> record = stored_puzzle(corpus, sample.integer(0));
    if (record && !offer(*record, false)) return;
  }
}

std::vector<std::string> record_book(Corpus& corpus, const Edition& edition) {
  Transaction transaction(corpus, Transaction::Purpose::kWrite);
  std::vector<std::string> remarks;
  if (edition.earlier) {
    if (!edition.is_accounted_for) keep_lost_puzzles(corpus, edition, remarks);
    delete_book(corpus, edition.earlier->name);
  }
  std::set<std::string> elsewhere;
  for (Statement row = corpus.query("SELECT id FROM book_puzzles"); row.step();) {
    elsewhere.insert(row.text(0));
  }
  BookEntry book = edition.book;
  book.name = name_for(corpus, edition, remarks);
  book.generator = kGeneratorVersion;
  insert_book(corpus, book);
  Statement insert(corpus, "INSERT OR IGNORE INTO book_puzzles VALUES (?, ?, ?, ?)");
  int position = 0;
  for (const Record& record : edition.puzzles) {
    ++position;
    if (elsewhere.contains(record.id) && !edition.shared.contains(record.id)) {
      fail("another book in ", corpus.name(), " has just taken puzzle ", position, " of \"",
           book.title, "\"; build it again");
    }
    insert.with(book.name, record.id, position, answer_column(record)).step();
  }
  for (const std::string& id : edition.replaced) {
    insert.with(book.name, id, kReplacedPosition, std::nullopt).step();
  }
  transaction.commit();
  return remarks;
}

}  // namespace gridsmith::internal
