#include "corpus/database.h"

#include <chrono>
#include <cstring>
#include <filesystem>

#include <absl/strings/str_replace.h>
#include <sqlite3.h>

#include "core/text.h"

namespace gridsmith::internal {
namespace {

constexpr std::chrono::milliseconds kLockWait = std::chrono::minutes(5);

/// As a URI, a path such as ":memory:" or "file:a?b" means only the file of that name.
std::string uri_of(const std::string& path) {
  return "file://" + absl::StrReplaceAll(std::filesystem::absolute(path).string(),
                                         {{"%", "%25"}, {"?", "%3f"}, {"#", "%23"}});
}

}  // namespace

Statement::Statement(const Database& database, std::string_view sql)
    : database_(&database), handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  database.require_ok(sqlite3_prepare_v2(database.handle(), sql.data(),
                                         static_cast<int>(sql.size()), &prepared, nullptr));
  handle_.reset(prepared);
}

bool Statement::step() {
  const int status = sqlite3_step(handle_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) database_->require_ok(status);
  return status == SQLITE_ROW;
}

void Statement::reset() { sqlite3_reset(handle_.get()); }

bool Statement::is_null(int column) const {
  return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL;
}

int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle_.get(), column); }

double Statement::real(int column) const { return sqlite3_column_double(handle_.get(), column); }

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

void Statement::bind(int position, int64_t value) {
  database_->require_ok(sqlite3_bind_int64(handle_.get(), position, value));
}

void Statement::bind(int position, double value) {
  database_->require_ok(sqlite3_bind_double(handle_.get(), position, value));
}

void Statement::bind(int position, std::string_view value) {
  database_->require_ok(sqlite3_bind_text64(handle_.get(), position,
                                            value.empty() ? "" : value.data(), value.size(),
                                            SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int position, std::nullopt_t) {
  database_->require_ok(sqlite3_bind_null(handle_.get(), position));
}

Database::Database(const std::string& path, Mode mode, std::string name)
    : name_(std::move(name)), handle_(nullptr, sqlite3_close_v2) {
  const std::string uri = uri_of(path) + (mode == Mode::kImmutable ? "?immutable=1" : "");
  const int flags = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX |
                    (mode == Mode::kImmutable ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) |
                    (mode == Mode::kCreate ? SQLITE_OPEN_CREATE : 0);
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(uri.c_str(), &opened, flags, nullptr);
  handle_.reset(opened);
  require_ok(status);
  sqlite3_busy_timeout(opened, static_cast<int>(kLockWait.count()));
}

void Database::execute(const char* script) {
  require_ok(sqlite3_exec(handle(), script, nullptr, nullptr, nullptr));
}

void Database::execute_patiently(const char* script) {
  const auto deadline = std::chrono::steady_clock::now() + kLockWait;
  while (sqlite3_exec(handle(), script, nullptr, nullptr, nullptr) == SQLITE_BUSY &&
         std::chrono::steady_clock::now() < deadline) {
    sqlite3_sleep(10);
  }
  require_ok(sqlite3_errcode(handle()));
}

void Database::require_ok(int status) const {
  if (status == SQLITE_OK) return;
  const int cause = sqlite3_system_errno(handle());
  const char* message = sqlite3_errmsg(handle());
  switch (status) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      fail(name_, " is damaged: ", message);
    case SQLITE_FULL:
      fail("cannot write ", name_, ": the disk is full; what was stored before is safe");
    case SQLITE_READONLY:
      fail("cannot write ", name_, ": it or its folder is read-only");
    case SQLITE_BUSY:
      fail(name_, " is locked by another program");
    case SQLITE_CANTOPEN:
      fail("cannot open ", name_, ": ", cause != 0 ? std::strerror(cause) : message);
    case SQLITE_IOERR:
      fail(name_, ": ", message, cause != 0 ? cat(" (", std::strerror(cause), ")") : "");
    default:
      fail(name_, ": ", message);
  }
}

Transaction::Transaction(Database& database, Purpose purpose) : database_(database) {
  database.execute(purpose == Purpose::kWrite ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  if (open_) sqlite3_exec(database_.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit() {
  database_.execute("COMMIT");
  open_ = false;
}

}  // namespace gridsmith::internal
