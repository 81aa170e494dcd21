#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace gridsmith::internal {

class Database;

/// A prepared statement. Values reach SQL only as its parameters.
class Statement {
 public:
  Statement(const Database& database, std::string_view sql);

  /// Starts afresh with these parameters. An empty optional is NULL.
  template <class... Values>
  Statement& with(const Values&... values) {
    reset();
    [[maybe_unused]] int position = 0;
    (bind(++position, values), ...);
    return *this;
  }

  /// Moves to the next row, if there is one.
  bool step();
  /// Lets go of the current row, and so of the snapshot that it is read from.
  void reset();

  bool is_null(int column) const;
  int64_t integer(int column) const;
  double real(int column) const;
  /// Empty for NULL.
  std::string text(int column) const;

 private:
  void bind(int position, int64_t value);
  void bind(int position, int value) { bind(position, int64_t{value}); }
  /// SQLite has only signed integers, so the upper half is kept as negative numbers.
  void bind(int position, uint64_t value) { bind(position, static_cast<int64_t>(value)); }
  void bind(int position, double value);
  void bind(int position, std::string_view value);
  void bind(int position, std::nullopt_t);
  template <class Value>
  void bind(int position, const std::optional<Value>& value) {
    value ? bind(position, *value) : bind(position, std::nullopt);
  }

  const Database* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// A connection to an SQLite file, for one thread at a time. Its Errors name the file.
class Database {
 public:
  enum class Mode { kExisting, kCreate, kImmutable };

  /// Reads nothing yet. `name` is what messages call the file.
  Database(const std::string& path, Mode mode, std::string name);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  const std::string& name() const { return name_; }
  sqlite3* handle() const { return handle_.get(); }

  /// Runs statements that have no parameters.
  void execute(const char* script);
  /// The same, for a change of journal mode, where SQLite does not wait for the lock by itself.
  void execute_patiently(const char* script);

  template <class... Values>
  Statement query(std::string_view sql, const Values&... values) const {
    Statement statement(*this, sql);
    statement.with(values...);
    return statement;
  }

  template <class... Values>
  void run(std::string_view sql, const Values&... values) {
    query(sql, values...).step();
  }

  /// The first column of the first row, unless there is none or it is NULL.
  template <class... Values>
  std::optional<int64_t> integer(std::string_view sql, const Values&... values) const {
    Statement statement = query(sql, values...);
    if (!statement.step() || statement.is_null(0)) return std::nullopt;
    return statement.integer(0);
  }

  /// Throws unless `status` is SQLITE_OK.
  void require_ok(int status) const;

 private:
  std::string name_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Rolls back unless it is committed.
class Transaction {
 public:
  /// A reader sees one snapshot, and without a write-ahead log it holds up writers.
  enum class Purpose { kRead, kWrite };

  Transaction(Database& database, Purpose purpose);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  Database& database_;
  bool open_ = true;
};

}  // namespace gridsmith::internal
