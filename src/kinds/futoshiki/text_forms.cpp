// Futoshiki as it is drawn in text, and as programming courses list its values and signs.

#include <absl/strings/ascii.h>

#include "kinds/futoshiki/forms.h"

namespace gridsmith::internal::futoshiki {
namespace {

std::optional<int> typed_value(std::string_view cell) {
  if (cell.size() == 1 && has_any(cell, kEmptyMarks)) return 0;
  return cell.size() <= 2 && has_only(cell, kDecimalDigits) ? parse_int(cell) : std::nullopt;
}

// A drawing has rows of cells and signs, any distance apart. A sign on the line between two rows
// belongs to the cells that it lines up with.

struct DrawnCell {
  std::string text;
  size_t column = 0;
  /// The sign on its left.
  char mark = ' ';

  size_t end() const { return column + text.size(); }
  bool covers(size_t at) const { return at >= column && at < end(); }
};

struct DrawnRow {
  const TypedRow* row = nullptr;
  /// The line of signs over it, which may have been left out.
  const TypedRow* above = nullptr;
  std::vector<DrawnCell> cells;
  std::string fault;
};

bool is_drawn(const TypedRow& row) {
  return row.exists() && !row.is_prose && !has_any(row.text, "#{:|\\");
}
bool is_sign_line(const TypedRow& row) { return is_drawn(row) && has_only(row.drawn, " ^vV<>x"); }

/// The mark for an empty cell, where it is none of the usual ones. That takes a sign to show that
/// this is a Futoshiki, and for x, which is a sign too, a place where no sign could be.
char empty_mark_of(Table& table) {
  const auto lacks_dots = [](const TypedRow& row) {
    return is_drawn(row) && !has_any(row.text, "._0");
  };
  char mark = '.';
  bool has_sign = false;
  for (int ahead = 0; ahead < 2 * latin::kMaxSide && lacks_dots(table[ahead]); ++ahead) {
    std::string text(table[ahead].text);
    std::erase(text, ' ');
    has_sign = has_sign || has_any(text, "<>^v");
    if (text.empty() && table[ahead + 1].is_blank()) break;
    if (mark != '.' || has_only(text, "^vV<>")) continue;
    if (const size_t other = text.find_first_of("-*X?"); other != std::string::npos) {
      mark = text[other];
    } else if (ahead % 2 == 0 &&
               (text.starts_with('x') || text.ends_with('x') || has_part(text, "xx"))) {
      mark = 'x';
    }
  }
  return has_sign ? mark : '.';
}

DrawnRow drawn_row(const TypedRow& row, const TypedRow* above, char empty) {
  DrawnRow drawn{&row, above};
  // Commas and the like would put the columns out of line.
  const size_t stray = row.drawn.find_first_not_of(cat(" 0123456789._ABCDEFG<>x", empty));
  char mark = ' ';
  for (const auto& [text, column, bars, field] : characters(row.cells)) {
    if (column >= stray || !drawn.fault.empty()) break;
    if (text.empty()) continue;
    const bool touches = !drawn.cells.empty() && drawn.cells.back().end() == column;
    if (has_any(text, "<>x") && text[0] != empty) {
      if (drawn.cells.empty() || mark != ' ' || column + 1 == row.drawn.size()) {
        drawn.fault = "a sign is not between two cells";
      }
      mark = text[0];
    } else if (touches && absl::ascii_isdigit(text[0]) && drawn.cells.back().text == "1") {
      drawn.cells.back().text += text;
    } else {
      if (touches) drawn.fault = "two cells have no space or sign between them";
      drawn.cells.push_back({std::string(text), column, std::exchange(mark, ' ')});
    }
  }
  if (drawn.fault.empty() && stray != std::string::npos) {
    drawn.fault = cat(excerpt(row.drawn.substr(stray, 1)), " is neither a cell nor a sign");
  }
  return drawn;
}

/// Whether the cells end this many columns apart.
bool has_pitch(const DrawnRow& row, size_t pitch) {
  return std::ranges::adjacent_find(row.cells, [&](const auto& left, const auto& right) {
           return left.end() + pitch != right.end();
         }) == row.cells.end();
}

/// Tatham's text has one column for a cell, so from side 10 it shows 1 to 10 as 0 to 9, then A on.
bool counts_from_zero(const std::vector<DrawnRow>& rows) {
  return rows[0].cells.size() >= 10 && has_pitch(rows[0], 2) &&
         std::ranges::all_of(rows, [](const DrawnRow& row) {
           return std::ranges::count(row.row->text, '0') <= 1 && !has_any(row.row->text, "_") &&
                  std::ranges::all_of(row.cells, [](auto& cell) { return cell.text.size() == 1; });
         });
}

void add_cells(const DrawnRow& row, int cell, bool from_zero, Clues& clues) try {
  if (!row.fault.empty()) fail(row.fault);
  if (std::ssize(row.cells) != clues.side) {
    fail("the row has ", counted(std::ssize(row.cells), "cell"), " where the first has ",
         clues.side);
  }
  for (const auto& [text, column, mark] : row.cells) {
    const std::optional<int> value = typed_value(text);
    if (!value && !from_zero) fail("'", text, "' is not a digit");
    const int digit = value.value_or(text[0] - 'A' + 10);
    set_given(clues, cell, from_zero && text != "." ? digit + 1 : digit);
    add_mark(clues, cell - 1, cell, mark);
    ++cell;
  }
} catch (const Error& error) {
  fail_at(*row.row, error.what());
}

void add_signs_above(const DrawnRow& upper, const DrawnRow& row, int first_cell, Clues& clues) {
  for (const auto& [mark, at, bars, field] : characters(row.above->cells)) {
    if (mark.empty()) continue;
    int col = 0;
    while (col < clues.side && !(upper.cells[col].covers(at) && row.cells[col].covers(at))) ++col;
    if (col == clues.side) {
      fail_at(*row.above, "the sign in column ", at + 1,
              " does not line up with a cell above it and below it");
    }
    add_mark(clues, first_cell + col - clues.side, first_cell + col, mark[0]);
  }
}

PuzzlePtr read_drawing(const std::vector<DrawnRow>& rows, bool overruns) {
  if (!rows[0].fault.empty()) fail(rows[0].fault);
  const int side = static_cast<int>(rows[0].cells.size());
  Clues clues = blank_clues(side);
  const bool from_zero = counts_from_zero(rows);
  for (int row = 0; row < std::ssize(rows); ++row) {
    add_cells(rows[row], row * side, from_zero, clues);
    if (rows[row].above != nullptr) add_signs_above(rows[row - 1], rows[row], row * side, clues);
  }
  if (overruns) fail("the Futoshiki goes on past the ", side, " rows that its width calls for");
  if (std::ssize(rows) < side) {
    fail("the Futoshiki has ", counted(std::ssize(rows), "row"), " where ", side, " are needed");
  }
  return make_puzzle(std::move(clues));
}

/// Without a sign, only a title or the layout tells a Futoshiki from another grid of digits.
Sureness sureness_without_signs(const Table& table, const std::vector<DrawnRow>& rows) {
  if (table.named_kind == "futoshiki") return Sureness::kSure;
  if (!table.named_kind.empty()) return Sureness::kNot;
  const bool spaced = std::all_of(rows.begin() + 1, rows.end(), [](const DrawnRow& row) {
    return row.above != nullptr && row.fault.empty();
  });
  if (!spaced || rows.size() < rows[0].cells.size()) return Sureness::kNot;
  return has_pitch(rows[0], rows.size() > 9 ? 5 : 4) ? Sureness::kSure : Sureness::kIfAlone;
}

Claim claim_drawing(Table& table) {
  if (!is_drawn(table[0])) return {};
  // Only signs can join cells into a word of more than two characters.
  const auto& words = table[0].words;
  if (!words.empty() && words[0].size() > 2 && !has_any(table[0].text, "<>x")) return {};
  const char empty = empty_mark_of(table);
  const auto is_signs = [&](const TypedRow& row) {
    return is_sign_line(row) && !is_any(empty, row.text);
  };
  std::vector<DrawnRow> rows = {drawn_row(table[0], nullptr, empty)};
  const int side = static_cast<int>(rows[0].cells.size());
  const bool sound = rows[0].fault.empty();
  bool signs = has_any(table[0].text, "<>");
  if (side == 0 || (!sound && !signs)) return {};
  // A lone number over a grid is the puzzle's number.
  if (sound && side == 1 &&
      (table.named_kind != "futoshiki" || (is_drawn(table[1]) && table[1].drawn.size() > 1))) {
    return {};
  }
  int length = 1;
  while (sound && std::ssize(rows) < side) {
    const TypedRow* above = is_signs(table[length]) ? &table[length] : nullptr;
    const int next = above != nullptr ? length + 1 : length;
    // With more x than cells, it is a row of another kind's empty cells.
    const bool marked =
        above != nullptr && !above->is_blank() && std::ranges::count(above->text, 'x') <= side;
    if (marked) length = next;
    if (!is_drawn(table[next]) || is_signs(table[next])) break;
    signs = signs || marked || has_any(table[next].text, "<>");
    rows.push_back(drawn_row(table[next], above, empty));
    length = next + 1;
  }
  const Sureness sureness = signs ? Sureness::kSure : sureness_without_signs(table, rows);
  if (sureness == Sureness::kNot) return {};
  const int end = table.skip(
      length, [](const TypedRow& row) { return is_drawn(row) && !has_only(row.drawn, " -="); });
  return {sureness, end, [=] { return read_drawing(rows, end > length); }, /*is_guess=*/!signs};
}

// Three blocks list the values, the signs across and the signs down.

/// As add_mark takes it. The numbers 1 and -1 have no direction of their own, so they are read
/// only in the form that defines one, which starts with the side.
std::optional<char> block_mark(std::string_view cell, bool numbered) {
  if (cell.size() == 1 && has_any(cell, "<>^vV0._-")) return cell[0];
  if (numbered && (cell == "1" || cell == "-1")) return cell == "1" ? '<' : '>';
  return std::nullopt;
}

bool is_values_row(const TypedRow& row) {
  return row.width() > 1 && row.bars == 0 && row.all(typed_value) && !has_any(row.text, "-");
}

/// The table spells -1 as an empty cell, but here it is a sign.
std::vector<std::string_view> sign_words(const TypedRow& row) {
  std::vector<std::string_view> words;
  for (const TypedCell& cell : row.cells) {
    if (cell.text.empty()) continue;
    words.push_back(cell.text == "." && row.drawn[cell.column] == '-' ? "-1" : cell.text);
  }
  return words;
}

/// Whether this row, under a square of values, is signs and not the start of another puzzle.
bool is_signs_row(const TypedRow& row, int side) {
  return row.all([](std::string_view cell) { return block_mark(cell, true); }) &&
         (row.width() == side - 1 ||
          (row.width() <= side && has_any(row.text, "<>-") && !has_any(row.text, "._")));
}

void add_block_cell(std::string_view word, int block, int cell, bool numbered, Clues& clues) {
  if (block == 0) {
    const std::optional<int> value = typed_value(word);
    if (!value) fail(excerpt(word), " is not a value");
    return set_given(clues, cell, *value);
  }
  const std::optional<char> mark = block_mark(word, numbered);
  if (!mark && block_mark(word, true))
    fail("signs written as 1 and -1 need the side on a line above the values");
  if (!mark || (block == 1 && has_any(word, "^vV")))
    fail(excerpt(word), " is not a sign of this block");
  add_mark(clues, cell, cell + (block == 1 ? 1 : clues.side), *mark);
}

PuzzlePtr read_blocks(const std::vector<const TypedRow*>& rows, int side, bool numbered) {
  Clues clues = blank_clues(side);
  for (int row = 0; row < std::ssize(rows); ++row) try {
      const int block = row / side;
      const int width = block == 1 ? side - 1 : side;
      if (rows[row]->width() != width) {
        fail("the row has ", counted(rows[row]->width(), block == 0 ? "value" : "sign"), " where ",
             width, " are needed");
      }
      const std::vector<std::string_view> words =
          block == 0 ? rows[row]->words : sign_words(*rows[row]);
      for (int col = 0; col < width; ++col)
        add_block_cell(words[col], block, row % side * side + col, numbered, clues);
    } catch (const Error& error) {
      fail_at(*rows[row], error.what());
    }
  if (std::ssize(rows) == 3 * side - 1) return make_puzzle(std::move(clues));
  fail("the three blocks have ", counted(std::ssize(rows), "row"), " where ", 3 * side - 1,
       " are needed");
}

std::optional<int> lone_number(const TypedRow& row) {
  if (row.width() != 1 || !has_only(row.text, "0123456789,;")) return std::nullopt;
  // After empty fields, it is a grid's only given in that row.
  return row.words[0].size() <= 3 && row.text.starts_with(row.words[0]) ? parse_int(row.words[0])
                                                                        : std::nullopt;
}

Claim claim_blocks(Table& table) {
  constexpr int kLongestGap = 8;
  const std::optional<int> stated = lone_number(table[0]);
  if (!stated && !is_values_row(table[0])) return {};
  const auto first_rows = [&](int count) {
    return table.gather(
        stated ? 1 : 0, count,
        [](const TypedRow& row) { return row.is_blank() || row.text.starts_with('#'); },
        [&](int row, int gap) { return gap <= kLongestGap && !table[row].is_prose; });
  };
  const int side = stated.value_or(table[0].width());
  auto [rows, second] = first_rows(1);
  if (rows.empty() || rows[0]->width() != side || !is_values_row(*rows[0])) return {};
  // Under its name, the side over commas marks the form. Otherwise the rows of values must touch,
  // as those of a drawing do not, and have signs under them.
  if (!stated || !has_any(rows[0]->text, ",;") || table.named_kind != "futoshiki") {
    if (!is_values_row(table[second]) && !has_any(rows[0]->text, ",;")) return {};
    rows = first_rows(side + 1).rows;
    if (std::ssize(rows) <= side || !is_signs_row(*rows.back(), side)) return {};
    // A map of numbered cages has no empty cell, and its list may start "1 1".
    const auto has_gap = [](const TypedRow* row) { return has_any(row->text, "0._-<>"); };
    if (std::ranges::none_of(rows, has_gap)) return {};
  }
  const TypedGrid grid = first_rows(3 * side - 1);
  return {Sureness::kSure, grid.end,
          [=] { return read_blocks(grid.rows, side, stated.has_value()); }};
}

// On one line, each row with its signs is followed by the signs under it.

int line_length(int side) { return 3 * side * side - 2 * side; }

PuzzlePtr read_line(std::string_view text, int side) {
  if (std::ssize(text) != line_length(side)) {
    fail("the line has ", text.size(),
         " characters, where a Futoshiki of side N has 3N*N - 2N, such as ", line_length(side));
  }
  Clues clues = blank_clues(side);
  for (int at = 0; at < std::ssize(text); ++at) {
    const int place = at % (3 * side - 1);
    const bool down = place >= 2 * side - 1;
    const int cell = at / (3 * side - 1) * side + (down ? place - (2 * side - 1) : place / 2);
    const std::string_view symbol = text.substr(at, 1);
    if (!down && place % 2 == 0) {
      const std::optional<int> value = typed_value(symbol);
      if (!value) fail("character ", at + 1, " is '", symbol, "' where a value is needed");
      set_given(clues, cell, *value);
    } else if (has_any(symbol, down ? "<>^vV-" : "<>-")) {
      add_mark(clues, cell, cell + (down ? side : 1), text[at]);
    } else {
      fail("character ", at + 1, " is '", symbol, "' where a sign or a dash is needed");
    }
  }
  return make_puzzle(std::move(clues));
}

Claim claim_line(Table& table) {
  const std::string_view text = table[0].text;
  if (text.size() < 2 || !has_any(text.substr(1, 1), "<>-") ||
      !has_only(text, "0123456789._xX*?<>^vV-") || !has_any(text, "0123456789._xX")) {
    return {};
  }
  int side = 2;
  while (line_length(side) < std::ssize(text)) ++side;
  const bool fits = side > 2 && line_length(side) == std::ssize(text);
  if (!fits && !(has_any(text, "<>") && has_any(text, "-"))) return {};
  return {Sureness::kSure, 1, [=] { return read_line(text, side); }};
}

std::string packed_text(const TypedRow& row) {
  std::string text;
  for (const std::string_view word : row.words) text += word;
  return text;
}

/// Whether cells take turns with signs or dashes.
bool is_dashed_row(std::string_view text) {
  for (size_t at = 0; at < text.size(); ++at) {
    if (!is_any(text[at], at % 2 == 1 ? "<>-" : "0123456789._xX*?")) return false;
  }
  return text.size() % 2 == 1;
}

/// The same with each row, and each line of signs, on a line of its own.
Claim claim_dashed(Table& table) {
  std::string line = packed_text(table[0]);
  const auto width = static_cast<int>(line.size());
  const int side = (width + 1) / 2;
  if (side < 3 || side > 9 || !is_dashed_row(line)) return {};
  int length = 1;
  bool is_wide = false;
  std::string fault;
  for (int row = 1; row < width; ++row) {
    const int next = table.skip(length, &TypedRow::is_empty);
    std::string text = packed_text(table[next]);
    if (text.empty() || !has_only(text, row % 2 == 1 ? "<>^vV-" : "0123456789._xX*?<>-")) break;
    // Signs may stand under their cells, with dashes between.
    if (row % 2 == 1 && std::ssize(text) == width) {
      for (int col = 0; col < side; ++col) text[col] = text[2 * col];
      text.resize(side);
      is_wide = true;
    }
    if (row == 1 && (std::ssize(text) != side || !has_any(line + text, "-"))) return {};
    if (std::ssize(text) != (row % 2 == 1 ? side : width) && fault.empty())
      fault = cat("line ", table[next].number, " is not as long as the Futoshiki's other lines");
    line += text;
    length = next + 1;
  }
  // A Hashi may have dashes for water.
  if (length == 1 || (is_wide && !has_any(line, "<>^vV"))) return {};
  if (fault.empty() && std::ssize(line) != line_length(side))
    fault = cat("the Futoshiki needs ", side, " rows, with a line of signs between them");
  return {Sureness::kSure, length, [=] {
            if (!fault.empty()) fail(fault);
            return read_line(line, side);
          }};
}

}  // namespace

std::vector<Form> forms() {
  // Blocks come before the drawing, as their rows of values could start one.
  return {unequal_form(),       minarism_form(),        {"text", claim_dashed},
          {"line", claim_line}, {"text", claim_blocks}, {"text", claim_drawing}};
}

std::string drawn_text(const Clues& clues, const Solution* solution) {
  const int side = clues.side;
  const size_t width = side > 9 ? 2 : 1;
  std::string text;
  for (int row = 0; row < side; ++row) {
    std::string below;
    for (int cell = row * side; cell < (row + 1) * side; ++cell) {
      const int digit = solution != nullptr ? (*solution)[cell] + 1 : clues.givens[cell];
      const std::string shown = digit == 0 ? "." : cat(digit);
      if (cell > row * side) text += {' ', mark_between(clues, cell - 1, cell), ' '};
      text.append(width - shown.size(), ' ').append(shown);
      const char mark = mark_between(clues, cell, cell + side);
      below.append(width - 1, ' ');
      below += {mark == '<' ? '^' : mark == '>' ? 'v' : mark, ' ', ' ', ' '};
    }
    text += '\n';
    if (row + 1 < side) text.append(below, 0, below.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

}  // namespace gridsmith::internal::futoshiki
