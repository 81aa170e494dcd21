// The forms of programming courses, which list values and signs instead of drawing them.

#include <algorithm>
#include <utility>

#include <absl/strings/str_split.h>

#include "kinds/futoshiki/form_parts.h"
#include "notation/glyphs.h"

namespace gridsmith::internal::futoshiki {
namespace {

constexpr size_t kLongestBlockLine = 500;
/// How many blank and comment lines may come between two rows of the blocks.
constexpr int kLongestGap = 8;

struct BlockRow {
  const Line* line = nullptr;
  /// How far ahead it is.
  int ahead = 0;
  std::vector<std::string> fields;
};

std::vector<std::string> block_fields(const Line* line) {
  if (line == nullptr || line->text.size() > kLongestBlockLine) return {};
  return absl::StrSplit(plain_columns(line->text), absl::ByAnyChar(" ,;"), absl::SkipEmpty());
}

/// The first row at or after `ahead`; one without fields if words or the end come first.
BlockRow next_block_row(Lines& lines, int ahead) {
  for (const int last = ahead + kLongestGap; ahead <= last; ++ahead) {
    const Line* line = lines.peek(ahead);
    if (line == nullptr) break;
    const std::string_view text = trimmed(line->text);
    if (has_only(text, ",; \t") || text.starts_with('#')) continue;
    if (has_word(text)) break;
    return {line, ahead, block_fields(line)};
  }
  return {};
}

std::optional<int> block_value(const std::string& field) {
  if (field == "." || field == "_") return 0;
  return field.size() <= 2 && has_only(field, "0123456789") ? parse_int(field) : std::nullopt;
}

/// As add_mark takes it. The numbers 1 and -1 have no direction of their own, so they are read
/// only in the form that defines one, which starts with the side.
std::optional<char> block_mark(const std::string& field, bool numbered) {
  if (field.size() == 1 && has_any(field, "<>^vV0._-")) return field.front();
  if (numbered && (field == "1" || field == "-1")) return field == "1" ? '<' : '>';
  return std::nullopt;
}

bool is_values_row(const BlockRow& row) {
  return row.fields.size() > 1 && std::all_of(row.fields.begin(), row.fields.end(), block_value);
}

/// Whether this row, under a square of values, is signs and not the start of another puzzle.
bool is_signs_row(const BlockRow& row, int side) {
  const auto is_mark = [](const std::string& field) { return block_mark(field, true).has_value(); };
  if (row.fields.empty() || !std::all_of(row.fields.begin(), row.fields.end(), is_mark))
    return false;
  return std::ssize(row.fields) == side - 1 ||
         (has_any(row.line->text, "<>-") && std::ssize(row.fields) <= side &&
          !has_any(row.line->text, "._"));
}

void add_block_row(const BlockRow& row, int number, bool numbered, Clues& clues) try {
  const int side = clues.side;
  const int block = number / side;
  const int width = block == 1 ? side - 1 : side;
  if (std::ssize(row.fields) != width) {
    fail("the row has ", counted(std::ssize(row.fields), block == 0 ? "value" : "sign"), " where ",
         width, " are needed");
  }
  int cell = number % side * side;
  for (const std::string& field : row.fields) {
    if (block == 0) {
      const std::optional<int> value = block_value(field);
      if (!value) fail(excerpt(field), " is not a value");
      set_given(clues, cell, *value);
    } else {
      const std::optional<char> mark = block_mark(field, numbered);
      if (!mark && block_mark(field, true))
        fail("signs written as 1 and -1 need the side on a line above the values");
      if (!mark || (block == 1 && has_any(field, "^vV")))
        fail(excerpt(field), " is not a sign of this block");
      add_mark(clues, cell, cell + (block == 1 ? 1 : side), *mark);
    }
    ++cell;
  }
} catch (const Error& error) {
  fail_at(*row.line, error.what());
}

std::optional<int> lone_number(const Line* line) {
  if (line == nullptr) return std::nullopt;
  std::string_view text = trimmed(line->text);
  text = text.substr(0, text.find_last_not_of(",;") + 1);
  return text.size() <= 3 && has_only(text, "0123456789") ? parse_int(text) : std::nullopt;
}

}  // namespace

PuzzlePtr read_blocks(Lines& lines) {
  const std::optional<int> stated = lone_number(lines.peek());
  if (!stated && !has_any(lines.peek()->text, " \t,;")) return nullptr;
  std::vector<BlockRow> rows = {next_block_row(lines, stated ? 1 : 0)};
  const int side = static_cast<int>(rows.front().fields.size());
  if (!is_values_row(rows.front()) || (stated ? *stated != side : rows.front().ahead != 0))
    return nullptr;

  const auto add_rows = [&](int count) {
    while (std::ssize(rows) < count) {
      BlockRow row = next_block_row(lines, rows.back().ahead + 1);
      if (row.fields.empty()) break;
      rows.push_back(std::move(row));
    }
    return std::ssize(rows) == count;
  };
  // A drawing has a line between rows of values, and a Sudoku has no signs under them.
  const bool sure =
      stated && has_any(rows.front().line->text, ",;") && lines.named_kind() != "sudoku";
  if (!sure && !(add_rows(2) && is_values_row(rows[1]) && rows[1].ahead == rows[0].ahead + 1 &&
                 add_rows(side + 1) && is_signs_row(rows.back(), side))) {
    return nullptr;
  }

  const bool whole = add_rows(3 * side - 1);
  const std::vector<Line> taken = lines.take(rows.back().ahead + 1);
  Clues clues = blank_clues(side);
  for (int number = 0; number < std::ssize(rows); ++number) {
    rows[number].line = &taken[rows[number].ahead];
    add_block_row(rows[number], number, stated.has_value(), clues);
  }
  if (!whole)
    fail("the three blocks have ", counted(std::ssize(rows), "row"), " where ", 3 * side - 1,
         " are needed");
  return make_puzzle(std::move(clues));
}

PuzzlePtr read_dashed_line(Lines& lines) {
  const std::string_view view = trimmed(lines.peek()->text);
  if (view.size() < 2 || !has_any(view.substr(1, 1), "<>-") ||
      !has_only(view, "0123456789._<>^vV-") || !has_any(view, "0123456789._")) {
    return nullptr;
  }
  const auto length_for = [](int side) { return static_cast<size_t>(3 * side * side - 2 * side); };
  int side = 2;
  while (length_for(side) < view.size()) ++side;
  const bool fits = length_for(side) == view.size();
  if (!(fits && side > 2) && !(has_any(view, "<>") && has_any(view, "-"))) return nullptr;

  const std::string text(view);
  lines.take();
  if (!fits) {
    fail("the line has ", text.size(),
         " characters, where a Futoshiki of side N has 3N*N - 2N, such as ", length_for(side));
  }
  Clues clues = blank_clues(side);
  for (int at = 0; at < std::ssize(text); ++at) {
    // Each row is followed by the signs under it.
    const int place = at % (3 * side - 1);
    const bool down = place >= 2 * side - 1;
    const int cell = at / (3 * side - 1) * side + (down ? place - (2 * side - 1) : place / 2);
    const std::string symbol(1, text[at]);
    if (!down && place % 2 == 0) {
      const std::optional<int> value = block_value(symbol);
      if (!value) fail("character ", at + 1, " is '", symbol, "' where a value is needed");
      set_given(clues, cell, *value);
    } else {
      if (!has_any(symbol, down ? "<>^vV-" : "<>-"))
        fail("character ", at + 1, " is '", symbol, "' where a sign or a dash is needed");
      add_mark(clues, cell, cell + (down ? side : 1), text[at]);
    }
  }
  return make_puzzle(std::move(clues));
}

PuzzlePtr refuse_pair_list(Lines& lines) {
  if (!lone_number(lines.peek()) || !lone_number(lines.peek(1)) ||
      block_fields(lines.peek(2)).size() != 4 || has_any(lines.peek(2)->text, ",;._<>")) {
    return nullptr;
  }
  lines.take(2);
  while (block_fields(lines.peek()).size() == 4) lines.take();
  fail("this is a list of pairs of cells, which does not say which cell is the greater: write the ",
       "pairs as \"less\" in JSON");
}

}  // namespace gridsmith::internal::futoshiki
