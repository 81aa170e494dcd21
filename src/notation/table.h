#pragma once

#include <functional>
#include <optional>
#include <span>

#include "notation/lines.h"

/// The one place where typed lines are cut into cells. Forms only say what the cells mean.
namespace gridsmith::internal {

/// Far past every kind's limit. A table sees no more lines than this, and a row no more cells.
inline constexpr int kMaxTableSide = 10'000;

struct TypedCell {
  /// With the dots, wedges and box lines of Unicode as their ASCII likenesses.
  std::string_view text;
  /// Where it starts on screen, from 0.
  size_t column = 0;
  /// How many bars stand to its left, and how many fields.
  int bars = 0;
  int field = 0;
};

/// One line as cells. Commas, semicolons and tabs end a field; they, spaces, bars, double
/// quotes and square brackets end a cell.
class TypedRow {
 public:
  /// A row past the end.
  TypedRow() = default;
  explicit TypedRow(const Line& line);
  TypedRow(const TypedRow&) = delete;

  bool exists() const { return number > 0; }
  bool is_empty() const { return text.empty(); }
  /// Empty, or nothing but separators.
  bool is_blank() const { return exists() && words.empty(); }
  int width() const { return static_cast<int>(words.size()); }
  int count(const auto& test) const { return std::count_if(words.begin(), words.end(), test); }
  bool all(const auto& test) const { return !words.empty() && count(test) == width(); }
  bool mostly(const auto& test) const { return 2 * count(test) > width(); }

  /// Of the line, from 1.
  long long number = 0;
  /// As it was typed, but trimmed.
  std::string_view text;
  /// For drawings: a byte for each column on screen, and "?" for a character with no likeness.
  std::string drawn;
  /// An empty field is a cell with no text.
  std::vector<TypedCell> cells;
  /// The texts of the other cells.
  std::vector<std::string_view> words;
  int fields = 1;
  int bars = 0;
  /// How many characters are Unicode's box lines, wedges, bullets and the like.
  int drawing_marks = 0;
  /// A line such as `---+---`. It has cells too, as dashes may also be empty cells.
  bool is_rule = false;
  bool is_prose = false;

 private:
  std::string spelling_;
};

template <class... Pieces>
[[noreturn]] void fail_at(const TypedRow& row, const Pieces&... pieces) {
  throw LineError(row.number, cat(pieces...));
}

/// A cell for each character, for grids whose cells may run together.
std::vector<TypedCell> characters(std::span<const TypedCell> cells);

/// With `marks` as bars too, for those that are not safe in every grid: a ! may be a mistyped 1.
std::vector<TypedCell> cut_at(std::span<const TypedCell> cells, std::string_view marks);

/// Whether two letters stand together, other than the v and x that grids are drawn with.
bool has_word(std::string_view line);

/// The rows of one grid, and how far ahead it ends.
struct TypedGrid {
  std::vector<const TypedRow*> rows;
  int end = 0;
};

/// The coming lines, each cut once however many forms look at it.
class Table : public Lines {
 public:
  using Lines::Lines;

  /// Valid until its line is taken.
  const TypedRow& operator[](int ahead);

  /// The first row from `ahead` on that fails `test` or does not exist.
  int skip(int ahead, const auto& test) {
    while ((*this)[ahead].exists() && std::invoke(test, (*this)[ahead])) ++ahead;
    return ahead;
  }

  /// Up to `most` rows from `ahead` on, without those that are `spacing`, for as long as each
  /// `belongs`, given how far ahead it is and how many lines of spacing are above it.
  TypedGrid gather(int ahead, int most, const auto& spacing, const auto& belongs) {
    TypedGrid grid = {{}, ahead};
    while (std::ssize(grid.rows) < most) {
      const int next = skip(grid.end, spacing);
      if (!(*this)[next].exists() || !belongs(next, next - grid.end)) break;
      grid.rows.push_back(&(*this)[next]);
      grid.end = next + 1;
    }
    return grid;
  }

  /// The kind that a title or the user has named for the next puzzle, if any.
  std::string_view named_kind;

 private:
  std::deque<TypedRow> rows_;
};

/// A record of CSV. Its fields are the user's text, so only `separator` outside quotes ends one.
struct CsvRow {
  /// Without the empty ones at the end, which spreadsheets add and drop freely.
  std::vector<std::string> fields;
  /// In lines.
  int length = 0;
};

/// Nothing if a quote is still open after `most_lines`.
std::optional<CsvRow> peek_csv_row(Lines& lines, char separator, int most_lines);

}  // namespace gridsmith::internal
