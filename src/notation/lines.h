#pragma once

#include <algorithm>
#include <array>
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

 protected:
  long long taken() const { return taken_; }

 private:
  bool fill();
  bool read_line();

  std::istream& in_;
  std::deque<Line> ahead_;
  long long read_ = 0;
  long long taken_ = 0;
  std::vector<char> block_;
  std::string_view unread_;
  bool after_return_ = false;
  bool ended_ = false;
};

inline constexpr std::string_view kDecimalDigits = "0123456789";
/// What people type for an empty cell, beside 0.
inline constexpr std::string_view kEmptyMarks = "._-*xX?";

inline bool is_any(char character, std::string_view characters) {
  return characters.find(character) != std::string_view::npos;
}

/// Whether `text` has one of `characters`, or nothing but them.
inline bool has_any(std::string_view text, std::string_view characters) {
  // Each of the shorter is looked for in the longer, as one long search costs as much as a short.
  if (text.size() > characters.size()) std::swap(text, characters);
  return text.find_first_of(characters) != std::string_view::npos;
}
inline bool has_only(std::string_view text, std::string_view characters) {
  std::array<bool, 256> allowed{};
  for (const unsigned char character : characters) allowed[character] = true;
  return std::ranges::all_of(text, [&](unsigned char character) { return allowed[character]; });
}

inline bool has_part(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The start of `text` in quotes, safe to show in a message.
std::string excerpt(std::string_view text);

}  // namespace gridsmith::internal
