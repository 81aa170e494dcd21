#include "corpus/corpus.h"

#include <array>
#include <filesystem>
#include <random>

#include <boost/endian/conversion.hpp>
#include <sqlite3.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/output.h"
#include "core/text.h"
#include "corpus/schema.h"

namespace gridsmith::internal {
namespace {

void sql_draw(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
  const unsigned char* text = sqlite3_value_text(arguments[0]);
  const XXH64_hash_t hash =
      XXH64(text, sqlite3_value_bytes(arguments[0]), sqlite3_value_int64(arguments[1]));
  sqlite3_result_int64(context, static_cast<int64_t>(hash >> 1U));
}

/// Gives SQL the function `draw(value, seed)`: a number from 0 up that looks random but depends
/// only on its arguments. The rows with the lowest draws are a fair sample.
void define_draw(Database& database) {
  database.require_ok(sqlite3_create_function(database.handle(), "draw", 2,
                                              SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, sql_draw,
                                              nullptr, nullptr));
}

namespace fs = std::filesystem;

/// Up to this size every page is looked at on opening, which takes well under a second.
constexpr int64_t kVerifiedBytes = int64_t{128} << 20U;

/// Gives an empty database the schema. Another process may be doing the same.
void initialise(Database& database) {
  Transaction transaction(database, Transaction::Purpose::kWrite);
  if (database.integer("SELECT count(*) FROM sqlite_master") != 0) return;
  database.execute(kSchema);
  database.execute(cat("PRAGMA application_id = ", kApplicationId).c_str());
  for (const char* migration : kMigrations) database.execute(migration);
  transaction.commit();
}

void migrate(Database& database) {
  Transaction transaction(database, Transaction::Purpose::kWrite);
  for (auto format = *database.integer("PRAGMA user_version"); format < kCorpusFormat; ++format) {
    database.execute(kMigrations.at(format - 1));
  }
  transaction.commit();
}

/// Makes the file under another name first, so that nobody ever finds half a corpus.
void create_whole(const std::string& path) {
  const PartFile part(path);
  Database database(part.path(), Database::Mode::kExisting, path);
  database.execute("PRAGMA journal_mode = MEMORY");
  initialise(database);
  // Others leave a journal alone while this lock is held, so none plays a deleted namesake's.
  const Transaction lock(database, Transaction::Purpose::kWrite);
  // This fails if another writer came first, or the file system has no links. Opening copes.
  std::error_code failure;
  fs::create_hard_link(part.path(), path, failure);
  if (!failure) fs::remove(path + "-journal", failure);
}

sqlite3_file* file_of(const Database& database) {
  sqlite3_file* file = nullptr;
  database.require_ok(
      sqlite3_file_control(database.handle(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
  return file;
}

/// Looks at the header before SQLite does, since SQLite would replay any log or journal. It goes
/// through SQLite's descriptor because closing one of our own would drop this process's locks.
uint32_t header_word(const Database& database, int offset) {
  sqlite3_file* file = file_of(database);
  std::array<unsigned char, 4> word{};
  file->pMethods->xRead(file, word.data(), word.size(), offset);
  return boost::endian::load_big_u32(word.data());
}

bool is_marked_as_corpus(const Database& database) {
  return header_word(database, 68) == kApplicationId;
}
bool is_in_log_mode(const Database& database) { return (header_word(database, 16) & 0xffU) == 2; }

/// A log beside a file that is not in log mode was left by a namesake, since deleted or replaced.
/// This must come before any SQL, as it drops the lock that a connection in log mode keeps.
void discard_stale_log(const Database& database) {
  sqlite3_file* file = file_of(database);
  // This keeps the mode from changing. A writer that stands in its way has been through here.
  if (file->pMethods->xLock(file, SQLITE_LOCK_SHARED) != SQLITE_OK) return;
  if (!is_in_log_mode(database)) {
    std::error_code ignored;
    for (const char* suffix : {"-wal", "-shm"})
      fs::remove(link_end(database.name()) + suffix, ignored);
  }
  file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);
}

/// Does nothing while others have the corpus open, or if its name has gone to another file.
void try_to_end_log(const Database& database) {
  int moved = 0;
  sqlite3_file_control(database.handle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  if (moved != 0) return;
  sqlite3_exec(database.handle(), "PRAGMA journal_mode = DELETE", nullptr, nullptr, nullptr);
}

// SQLite cannot tell whose log it replays. So a file takes a random schema number before it starts
// a log, and the log's copy of the header must have much the same.

void stamp_for_new_log(Database& database) {
  Transaction transaction(database, Transaction::Purpose::kWrite);
  if (is_in_log_mode(database)) return;
  database.execute(cat("PRAGMA schema_version = ", std::random_device()() >> 2U).c_str());
  transaction.commit();
}

void refuse_foreign_log(Database& database) {
  constexpr int64_t kMostSchemaChanges = 1000;
  const Transaction snapshot(database, Transaction::Purpose::kRead);
  const int64_t logged = database.integer("PRAGMA schema_version").value_or(0);
  if (std::abs(logged - header_word(database, 40)) <= kMostSchemaChanges) return;
  fail(link_end(database.name()),
       "-wal was left by another corpus of this name: delete it, or put that corpus back");
}

bool has_log(const std::string& path) {
  std::error_code failure;
  return fs::file_size(link_end(path) + "-wal", failure) > 0 && !failure;
}

bool is_in_writable_folder(const std::string& path) {
  return access(fs::canonical(path).parent_path().c_str(), W_OK) == 0;
}

/// In log mode, even a reader keeps the log's two files beside the corpus while it has it open.
bool can_keep_log(const std::string& path) {
  return access(path.c_str(), W_OK) == 0 && is_in_writable_folder(path) &&
         fs::space(fs::canonical(path).parent_path()).available > 0;
}

Database::Mode prepare_file(const std::string& path, Corpus::Access wanted, FileGuard& files) {
  if (path.empty()) fail("the corpus needs a file name");
  declare_corpus(files, path, wanted);
  std::error_code failure;
  const fs::file_status status = fs::status(path, failure);
  if (!exists(status)) {
    if (wanted < Corpus::Access::kCreate) fail("cannot open ", path, ": ", failure.message());
    create_whole(path);
    return Database::Mode::kCreate;
  }
  if (!is_regular_file(status)) fail(path, " is not a Gridsmith corpus: it is not a file");
  if (wanted != Corpus::Access::kRead) {
    if (access(path.c_str(), W_OK) != 0) fail("cannot write ", path, ": it is read-only");
    if (!is_in_writable_folder(path))
      fail("cannot write ", path, ": its folder is read-only, and a corpus keeps a log beside it");
    return Database::Mode::kExisting;
  }
  if (has_log(path) && !is_in_writable_folder(path) && !fs::exists(link_end(path) + "-shm")) {
    fail("cannot open ", path, ": its folder is read-only, and a run has left a log that must be ",
         "replayed: copy the corpus and its -wal file to a folder that can be written");
  }
  const bool opens = can_keep_log(path) || has_log(path) ||
                     !is_in_log_mode(Database(path, Database::Mode::kImmutable, path));
  return opens ? Database::Mode::kExisting : Database::Mode::kImmutable;
}

int verified_format(const Database& database) {
  const int64_t format = database.integer("PRAGMA user_version").value_or(0);
  if (format > kCorpusFormat) {
    fail(database.name(), " is a corpus of format ", format,
         ", from a newer Gridsmith; this one reads up to format ", kCorpusFormat);
  }
  if (format < 1) fail(database.name(), " is damaged: it has no format number");
  for (const std::string_view object : kSchemaObjects) {
    if (!database.integer("SELECT 1 FROM sqlite_master WHERE name = ?", object)) {
      fail(database.name(), " is damaged: it has lost ", object);
    }
  }
  return static_cast<int>(format);
}

void verify_pages(const Database& database) {
  if (database.integer("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size") >
      kVerifiedBytes) {
    return;
  }
  Statement check = database.query("PRAGMA quick_check(1)");
  if (!check.step() || check.text(0) != "ok") {
    fail(database.name(), " is damaged: its pages do not fit together");
  }
}

void fold_log_on_close(const Database& database, bool fold) {
  sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, fold ? 0 : 1, nullptr);
}

}  // namespace

std::vector<std::string> corpus_logs(const std::string& path) {
  const std::string file = link_end(path);
  return {file + "-wal", file + "-shm", file + "-journal"};
}

void declare_corpus(FileGuard& files, const std::string& path, Corpus::Access wanted) {
  const auto declare = wanted == Corpus::Access::kRead ? &FileGuard::reads : &FileGuard::writes;
  (files.*declare)("the corpus", path);
  for (const std::string& log : corpus_logs(path)) (files.*declare)("the corpus's log", log);
}

Corpus::Corpus(const std::string& path, Access wanted, FileGuard files)
    : Database(path, prepare_file(path, wanted, files), path), access_(wanted) {
  const bool is_new = wanted >= Access::kCreate && fs::file_size(path) == 0;
  if (!is_new && !is_marked_as_corpus(*this)) fail(path, " is not a Gridsmith corpus");
  discard_stale_log(*this);
  if (is_new) initialise(*this);
  // The log of a killed run must not be written into a file that is then refused.
  fold_log_on_close(*this, !has_log(path));
  refuse_foreign_log(*this);
  format_ = verified_format(*this);
  verify_pages(*this);
  fold_log_on_close(*this, true);

  if (wanted != Access::kRead && std::exchange(format_, kCorpusFormat) < kCorpusFormat)
    migrate(*this);
  define_draw(*this);
  execute("PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 67108864");
  if (wanted != Access::kRead) try_to_end_log(*this);
  if (wanted != Access::kRead && wanted != Access::kCreateWithoutLog) {
    stamp_for_new_log(*this);
    // With a write-ahead log, readers and the writer never wait for each other.
    execute_patiently("PRAGMA journal_mode = WAL");
  }
}

Corpus::~Corpus() {
  // A reader changes the file only to finish what a writer left; format 1 rests in log mode.
  if (format_ > 1 || has_log(name())) try_to_end_log(*this);
}

}  // namespace gridsmith::internal
