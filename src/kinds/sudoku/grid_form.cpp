// A Sudoku with a row to a line, with or without bars and rules: our own text, .sdk, .ss, qqwing's
// compact and readable styles, and a spreadsheet's cells.

#include <algorithm>
#include <utility>

#include "kinds/sudoku/form_parts.h"
#include "kinds/sudoku/typed_row.h"
#include "notation/glyphs.h"

namespace gridsmith::internal::sudoku {
namespace {

using RowIs = TypedRow::Is;

/// The most rules and blank lines between two rows.
constexpr int kLongestBreak = 3;

struct GridRow : TypedRow {
  /// How far ahead it is, and what lies between it and the row before.
  int ahead = 0;
  int rules = 0;
  int blanks = 0;
};

std::optional<GridRow> next_grid_row(Lines& lines, int ahead) {
  for (int rules = 0, blanks = 0; rules + blanks <= kLongestBreak; ++ahead) {
    TypedRow row = parse_typed_row(lines.peek(ahead));
    if (row.is == RowIs::kOther) break;
    if (row.is == RowIs::kCells) return GridRow{std::move(row), ahead, rules, blanks};
    ++(row.is == RowIs::kRule ? rules : blanks);
  }
  return std::nullopt;
}

/// Looks ahead until there are `count` rows. Two rules together are one frame's end and the next
/// one's start. Returns whether it got that far.
bool add_grid_rows(Lines& lines, int count, bool past_blanks, std::vector<GridRow>& rows) {
  while (std::ssize(rows) < count) {
    const int ahead = rows.back().ahead + 1;
    if (!past_blanks && parse_typed_row(lines.peek(ahead)).is == RowIs::kBlank) return false;
    std::optional<GridRow> row = next_grid_row(lines, ahead);
    if (!row || row->rules > 1 || (row->blanks > 0 && !past_blanks)) return false;
    rows.push_back(std::move(*row));
  }
  return true;
}

/// The width that two of the first three rows agree on, so that a fault is laid on the right row.
int agreed_side(const std::vector<GridRow>& rows) {
  if (rows.size() < 2) return 0;
  if (rows[0].width() == rows[1].width()) return rows[0].width();
  if (rows.size() < 3) return 0;
  return rows[2].width() == rows[0].width() || rows[2].width() == rows[1].width() ? rows[2].width()
                                                                                  : 0;
}

/// A bare grid of any other side is more likely some other kind of puzzle.
bool is_usual_side(int side) {
  return std::count(kUsualSides.begin(), kUsualSides.end(), side) > 0;
}

/// A table with sums along its top and side has a first line that is one cell short. A Sudoku with
/// a slip there still shows its many empty cells.
bool is_table_with_sums(const std::vector<GridRow>& rows, int side) {
  int64_t empty = 0;
  for (const GridRow& row : rows) {
    empty += std::count_if(row.cells.begin() + 1, row.cells.end(), [](int n) { return n <= 0; });
  }
  return rows[0].width() == side - 1 && 3 * empty < side * std::ssize(rows);
}

/// Leaves the rows of one grid. Rows that run straight on are further grids if they come to whole
/// ones; if not, the grid stopped short at a blank line, or it has too many.
void settle_height(Lines& lines, int side, std::vector<GridRow>& rows) {
  if (!add_grid_rows(lines, side, true, rows)) return;
  add_grid_rows(lines, 3 * side, false, rows);
  if (std::ssize(rows) % side == 0) {
    rows.resize(side);
    return;
  }
  for (int row = side - 1; row > 0; --row) {
    if (rows[row].blanks == 0) continue;
    rows.resize(row);
    return;
  }
}

/// The height of the bands that rules or blank lines mark, or 0 if they mark none.
int band_height(const std::vector<GridRow>& rows) {
  const int side = static_cast<int>(rows.size());
  const auto breaks_at = [&](int row) { return rows[row].rules + rows[row].blanks > 0; };
  int height = 1;
  while (height < side && !breaks_at(height)) ++height;
  for (int row = 1; row < side; ++row) {
    if (breaks_at(row) != (row % height == 0)) return 0;
  }
  return height > 1 && height < side && side % height == 0 ? height : 0;
}

Size drawn_box(const std::vector<GridRow>& rows) {
  const int side = static_cast<int>(rows.size());
  int width = 0;
  for (const GridRow& row : rows) {
    if (row.groups.size() == 1 || std::ssize(row.groups) == side) continue;
    if (width == 0) width = row.groups.front();
    if (std::count(row.groups.begin(), row.groups.end(), width) != std::ssize(row.groups)) {
      fail_at(row.line, "the bars do not cut the rows into boxes of one width");
    }
  }
  const int height = band_height(rows);
  if (width > 0 && height > 0 && width * height != side) {
    fail("the bars and rules make boxes of ", height, "x", width, ", which do not hold ", side,
         " digits");
  }
  if (width > 0) return {side / width, width};
  return height > 0 ? Size{height, side / height} : usual_box(side);
}

/// Takes the closing frame, and the moves that Simple Sudoku saves under it: I or E, and digits.
void take_grid_ending(Lines& lines) {
  if (parse_typed_row(lines.peek()).is == RowIs::kRule) lines.take();
  while (const Line* line = lines.peek()) {
    const std::string_view text = trimmed(line->text);
    const bool move = text.size() > 3 && text.size() < 7 && has_any(text.substr(0, 1), "IE") &&
                      has_only(text.substr(1), "0123456789");
    if (!move && !text.empty()) break;
    lines.take();
  }
}

}  // namespace

PuzzlePtr read_grid(Lines& lines) {
  std::optional<GridRow> first = next_grid_row(lines, 0);
  if (!first || first->ahead > 1) return nullptr;
  std::vector<GridRow> rows = {std::move(*first)};
  add_grid_rows(lines, 3, true, rows);
  const int side = agreed_side(rows);
  const auto is_sound = [&](const GridRow& row) {
    return row.fault.empty() && row.width() == side;
  };
  // A row that is unlike the rest and stands apart from them is a title, such as a date.
  if (side < 4 || (!is_sound(rows[0]) && (rows[1].blanks > 0 || rows[1].rules > 0))) return nullptr;
  if (!is_usual_side(side) && rows[0].groups.size() < 2 && lines.named_kind() != "sudoku")
    return nullptr;
  settle_height(lines, side, rows);
  if (is_table_with_sums(rows, side) && lines.named_kind() != "sudoku") return nullptr;
  if (2 * std::count_if(rows.begin(), rows.end(), is_sound) <= std::ssize(rows)) return nullptr;
  lines.take(rows.back().ahead + 1);
  take_grid_ending(lines);

  if (side > latin::kMaxSide)
    fail("a Sudoku of side ", side, " is past the limit of ", latin::kMaxSide);
  std::vector<int> cells;
  bool lettered = side > 9;
  for (const GridRow& row : rows) {
    if (!row.fault.empty()) fail_at(row.line, row.fault);
    if (row.width() != side)
      fail_at(row.line, "the row has ", row.width(), " cells where the others have ", side);
    if (side <= 9 && *std::max_element(row.cells.begin(), row.cells.end()) > side) {
      fail_at(row.line, "the row has a cell that is not a digit from 1 to ", side);
    }
    cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    lettered = lettered && row.lettered;
  }
  if (std::ssize(rows) != side) {
    fail("the grid has ", rows.size(), " rows of ", side, " cells, but a Sudoku is square");
  }
  return puzzle_of_cells(drawn_box(rows), cells, lettered);
}

}  // namespace gridsmith::internal::sudoku
