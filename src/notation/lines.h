#pragma once

#include <deque>
#include <istream>
#include <string>
#include <vector>

#include "core/text.h"

namespace gridsmith::internal {

/// One line of input, without its line end or a byte order mark.
struct Line {
  /// From 1.
  long long number = 0;
  std::string text;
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

 private:
  std::istream& in_;
  std::deque<Line> ahead_;
  long long read_ = 0;
};

}  // namespace gridsmith::internal
