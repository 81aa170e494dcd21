#pragma once

#include <deque>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"

namespace gridsmith::internal {

inline constexpr size_t kMaxLineBytes = size_t{4} << 20;

/// One line of input, without its line end or a byte order mark.
struct Line {
  /// From 1.
  long long number = 0;
  std::string text;
  /// Why the line could not be read, in which case `text` is a mark that no form accepts.
  std::string fault;
};

/// A fault on a known line. The reader adds the file's name.
class LineError : public Error {
 public:
  LineError(long long line, const std::string& cause) : Error(cause), line_(line) {}
  long long line() const { return line_; }

 private:
  long long line_;
};

template <class... Pieces>
[[noreturn]] void fail_at(const Line& line, const Pieces&... pieces) {
  throw LineError(line.number, cat(pieces...));
}

/// A stream of lines that a reader can look ahead in.
class Lines {
 public:
  explicit Lines(std::istream& in) : in_(in) {}

  /// The line `ahead` lines from here, or null past the end. Valid until that line is taken.
  const Line* peek(int ahead = 0);
  /// The next `count` lines, or as many as are left.
  std::vector<Line> take(int count);
  /// The next line, which must exist.
  Line take();

  /// Whether more than blank lines has arrived and is not yet taken.
  bool has_buffered() const;

  /// The kind that a title or the user has named for the next puzzle, if any. It settles grids
  /// that several kinds could be.
  std::string_view named_kind() const { return named_kind_; }
  void name_kind(std::string_view kind) { named_kind_ = kind; }

 private:
  bool fill();
  bool read_line();

  std::istream& in_;
  std::deque<Line> ahead_;
  long long read_ = 0;
  std::vector<char> block_;
  std::string_view unread_;
  bool after_return_ = false;
  bool ended_ = false;
  std::string_view named_kind_;
};

}  // namespace gridsmith::internal
