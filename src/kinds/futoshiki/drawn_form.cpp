// Futoshiki as it is drawn in text: rows of cells and signs, with a line of signs between rows.
// Cells may be any distance apart; a sign between rows belongs to the cells that it lines up with.

#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>

#include "kinds/futoshiki/form_parts.h"
#include "notation/glyphs.h"

namespace gridsmith::internal::futoshiki {
namespace {

/// Far more than any row of the largest grid, so that a larger one is refused by its size.
constexpr size_t kLongestDrawnLine = 2000;

struct DrawnCell {
  std::string text;
  size_t column = 0;
  /// The sign on its left.
  char mark = ' ';

  bool covers(size_t at) const { return at >= column && at < column + text.size(); }
};

struct DrawnRow {
  Line line;
  std::vector<DrawnCell> cells;
  /// Why the line is not a row; empty if it is one.
  std::string fault;
  /// The line of signs above it, in plain columns. Its number is 0 if it has been left out.
  Line above;
};

bool is_sign_line(std::string_view columns) { return has_only(columns, " ^vV<>x"); }

/// In plain columns; nothing if the line is missing, or is a title or some other kind of text.
std::optional<Line> drawn_line(const Line* line) {
  if (line == nullptr || line->text.size() > kLongestDrawnLine || has_any(line->text, "#{:|\\") ||
      has_word(line->text)) {
    return std::nullopt;
  }
  return Line{line->number, plain_columns(line->text)};
}

DrawnRow parse_drawn_row(Line line) {
  DrawnRow row{std::move(line)};
  const std::string& text = row.line.text;
  char mark = ' ';
  for (size_t at = 0; at < text.size() && row.fault.empty(); ++at) {
    const std::string_view symbol(&text[at], 1);
    const bool touches = at > 0 && !row.cells.empty() && row.cells.back().covers(at - 1);
    if (has_any(symbol, "<>x")) {
      if (row.cells.empty() || mark != ' ' || at + 1 == text.size()) {
        row.fault = "a sign is not between two cells";
      }
      mark = text[at];
    } else if (!has_any(symbol, " 0123456789._ABCDEFG")) {
      row.fault = cat(excerpt(symbol), " is neither a cell nor a sign");
    } else if (touches && absl::ascii_isdigit(text[at]) && row.cells.back().text == "1") {
      row.cells.back().text += symbol;
    } else if (symbol != " ") {
      if (touches) row.fault = "two cells have no space or sign between them";
      row.cells.push_back({std::string(symbol), at, std::exchange(mark, ' ')});
    }
  }
  return row;
}

struct Drawing {
  std::vector<DrawnRow> rows;
  int line_count = 1;

  int side() const { return static_cast<int>(rows.front().cells.size()); }
  bool has_signs() const {
    return std::any_of(rows.begin(), rows.end(), [](const DrawnRow& row) {
      return !row.above.text.empty() || has_any(row.line.text, "<>");
    });
  }
  /// Whether the cells of the first row end this many columns apart.
  bool has_pitch(size_t pitch) const {
    const std::vector<DrawnCell>& cells = rows.front().cells;
    return std::adjacent_find(cells.begin(), cells.end(), [&](const auto& left, const auto& right) {
             return left.column + left.text.size() + pitch != right.column + right.text.size();
           }) == cells.end();
  }
};

/// Looks ahead for the next row, and the line of signs over it.
bool add_drawn_row(Lines& lines, Drawing& drawing) {
  int ahead = drawing.line_count;
  Line above;
  std::optional<Line> line = drawn_line(lines.peek(ahead));
  if (line && is_sign_line(line->text)) {
    above = std::move(*line);
    line = drawn_line(lines.peek(++ahead));
    if (!above.text.empty()) drawing.line_count = ahead;
  }
  if (!line || is_sign_line(line->text)) return false;
  drawing.rows.push_back(parse_drawn_row(std::move(*line)));
  drawing.rows.back().above = std::move(above);
  drawing.line_count = ahead + 1;
  return true;
}

/// Without a sign, only a title or the layout tells a Futoshiki from another grid of digits.
bool is_futoshiki(Lines& lines, const Drawing& drawing) {
  if (drawing.has_signs() || lines.named_kind() == "futoshiki") return true;
  const bool spaced =
      std::all_of(drawing.rows.begin() + 1, drawing.rows.end(),
                  [](const auto& row) { return row.above.number != 0 && row.fault.empty(); });
  const int side = drawing.side();
  if (!lines.named_kind().empty() || !spaced || std::ssize(drawing.rows) < side) return false;
  const bool prime = side <= 3 || (side % 2 != 0 && side % 3 != 0);
  if (prime || drawing.has_pitch(side > 9 ? 5 : 4)) return true;
  lines.take(drawing.line_count);
  fail("this could be a Sudoku, or a Futoshiki without signs: name the kind in a title above it, ",
       "or with --from");
}

/// Tatham's text has one column for a cell, so from side 10 it shows 1 to 10 as 0 to 9, then A on.
bool counts_from_zero(const Drawing& drawing) {
  if (drawing.side() < 10 || !drawing.has_pitch(2)) return false;
  return std::all_of(drawing.rows.begin(), drawing.rows.end(), [](const DrawnRow& row) {
    const std::string& text = row.line.text;
    return std::count(text.begin(), text.end(), '0') <= 1 && !has_any(text, "_") &&
           std::all_of(row.cells.begin(), row.cells.end(),
                       [](const DrawnCell& cell) { return cell.text.size() == 1; });
  });
}

int drawn_digit(const std::string& text, bool from_zero) {
  if (text == "." || text == "_") return 0;
  if (const std::optional<int> number = parse_int(text)) return *number + (from_zero ? 1 : 0);
  if (!from_zero) fail("'", text, "' is not a digit");
  return text.front() - 'A' + 11;
}

void add_cells(const DrawnRow& row, int first_cell, bool from_zero, Clues& clues) try {
  if (!row.fault.empty()) fail(row.fault);
  if (std::ssize(row.cells) != clues.side) {
    fail("the row has ", counted(std::ssize(row.cells), "cell"), " where the first has ",
         clues.side);
  }
  int cell = first_cell;
  for (const DrawnCell& drawn : row.cells) {
    set_given(clues, cell, drawn_digit(drawn.text, from_zero));
    add_mark(clues, cell - 1, cell, drawn.mark);
    ++cell;
  }
} catch (const Error& error) {
  fail_at(row.line, error.what());
}

void add_signs_above(const DrawnRow& upper, const DrawnRow& row, int first_cell, Clues& clues) {
  const std::string& marks = row.above.text;
  for (size_t at = 0; at < marks.size(); ++at) {
    if (marks[at] == ' ') continue;
    int col = 0;
    while (col < clues.side && !(upper.cells[col].covers(at) && row.cells[col].covers(at))) ++col;
    if (col == clues.side) {
      fail_at(row.above, "the sign in column ", at + 1,
              " does not line up with a cell above it and below it");
    }
    add_mark(clues, first_cell + col - clues.side, first_cell + col, marks[at]);
  }
}

/// Takes the lines that go on where the drawing should have ended. Returns whether there were any.
bool take_overrun(Lines& lines) {
  bool overran = false;
  while (const std::optional<Line> line = drawn_line(lines.peek())) {
    if (has_only(line->text, " -=")) break;
    overran = true;
    lines.take();
  }
  return overran;
}

}  // namespace

PuzzlePtr read_drawn(Lines& lines) {
  std::optional<Line> first = drawn_line(lines.peek());
  if (!first) return nullptr;
  Drawing drawing{{parse_drawn_row(std::move(*first))}};
  if (const DrawnRow& top = drawing.rows.front(); !top.fault.empty()) {
    if (!has_any(top.line.text, "<>") || top.cells.empty()) return nullptr;
    take_overrun(lines);
    fail(top.fault);
  }
  const int side = drawing.side();
  if (side < 2 && (side == 0 || lines.named_kind() != "futoshiki")) return nullptr;
  while (std::ssize(drawing.rows) < side && add_drawn_row(lines, drawing)) {
  }
  // A lone number over a grid is the puzzle's number.
  if (side == 1 && drawn_line(lines.peek(1)).value_or(Line{}).text.size() > 1) return nullptr;
  if (!is_futoshiki(lines, drawing)) return nullptr;
  lines.take(drawing.line_count);
  const bool overran = take_overrun(lines);

  Clues clues = blank_clues(side);
  const bool from_zero = counts_from_zero(drawing);
  for (int row = 0; row < std::ssize(drawing.rows); ++row) {
    add_cells(drawing.rows[row], row * side, from_zero, clues);
    if (row > 0) add_signs_above(drawing.rows[row - 1], drawing.rows[row], row * side, clues);
  }
  if (overran) fail("the Futoshiki goes on past the ", side, " rows that its width calls for");
  if (std::ssize(drawing.rows) < side) {
    fail("the Futoshiki has ", counted(std::ssize(drawing.rows), "row"), " where ", side,
         " are needed");
  }
  return make_puzzle(std::move(clues));
}

}  // namespace gridsmith::internal::futoshiki
