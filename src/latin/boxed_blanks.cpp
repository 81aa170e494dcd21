// A Sudoku that shows nothing in an empty cell, in a spreadsheet or between bars.

#include <set>

#include "latin/boxed_cells.h"

namespace gridsmith::internal::latin::boxed {
namespace {

constexpr int kLeastSide = kUsualSides.front();
constexpr int kRowsLookedAt = 4 * kMaxSide;

/// The rows of a spreadsheet that follow each other, empty ones too.
struct SheetRows {
  std::vector<GridRow> rows;
  int fields = 0;
  /// The first field and the last that are not always empty.
  int first_used = kMaxTableSide;
  int last_used = 0;

  int count() const { return static_cast<int>(rows.size()); }
  bool is_blank(int row) const { return rows[row].row->is_blank(); }

  std::vector<GridRow> square(Cell corner, int side) const {
    std::vector<GridRow> part(rows.begin() + corner.row, rows.begin() + corner.row + side);
    for (GridRow& row : part) {
      row.cells.resize(corner.col + side);
      row.cells.erase(row.cells.begin(), row.cells.begin() + corner.col);
    }
    return part;
  }
};

bool is_sheet_row(const TypedRow& row) {
  const auto is_digit = [](std::string_view word) {
    return word.size() <= 2 && shown_number(word).value_or(0) > 0;
  };
  return row.fields > 1 && row.bars == 0 && std::ssize(row.cells) == row.fields &&
         row.count(is_digit) == row.width();
}

SheetRows sheet_rows(Table& table, int start) {
  SheetRows sheet;
  for (int ahead = start; sheet.count() < kRowsLookedAt && is_sheet_row(table[ahead]); ++ahead) {
    const TypedRow& row = table[ahead];
    // Editors drop the tabs at the end of a line, but not commas.
    if (ahead > start && row.fields != sheet.fields && has_any(row.text, ",;")) break;
    sheet.rows.push_back({&row, row.cells, ahead});
    sheet.fields = std::max(sheet.fields, row.fields);
    for (const TypedCell& cell : row.cells) {
      if (cell.text.empty()) continue;
      sheet.first_used = std::min(sheet.first_used, cell.field);
      sheet.last_used = std::max(sheet.last_used, cell.field);
    }
  }
  return sheet;
}

/// The top left corners that leave only empty rows and columns outside the square.
std::vector<Cell> possible_corners(const SheetRows& sheet, int side) {
  int blanks = 0;
  while (blanks < sheet.count() && sheet.is_blank(blanks)) ++blanks;
  std::vector<Cell> corners;
  for (int row = std::max(0, blanks - side + 1); row <= blanks; ++row) {
    const int left = sheet.count() - row - side;
    // Grids may also follow each other with no gap, perhaps further than was looked.
    const bool runs_on = (row == 0 || row == blanks) && (left % side == 0 || left >= 2 * side);
    if (left < 0 || !(left == 0 || sheet.is_blank(row + side) || runs_on)) continue;
    const int last = std::min(sheet.first_used, sheet.fields - side);
    for (int col = std::max(0, sheet.last_used - side + 1); col <= last; ++col)
      corners.push_back({row, col});
  }
  return corners;
}

/// How well the rest of a sheet goes with a first grid, from worst to best. Even gaps that leave
/// the last grid short may be an export that drops empty rows at its end.
enum class Spacing { kUneven, kEvenButShort, kWithoutGaps, kEven };

Spacing spacing_from(const SheetRows& sheet, int top, int side) {
  int last = sheet.count() - 1;
  while (last > top && sheet.is_blank(last)) --last;
  const auto is_whole = [&](int pitch) {
    return last - (last - top) % pitch + side <= sheet.count() || sheet.count() == kRowsLookedAt;
  };
  const bool fills_sheet = (sheet.count() - top) % side == 0 || sheet.count() == kRowsLookedAt;
  Spacing best = fills_sheet ? Spacing::kWithoutGaps : Spacing::kUneven;
  for (int pitch = side + 1; pitch <= side + kMaxSide; ++pitch) {
    bool is_even = true;
    for (int row = top; row <= last && is_even; ++row)
      is_even = (row - top) % pitch < side || sheet.is_blank(row);
    if (is_even) best = std::max(best, is_whole(pitch) ? Spacing::kEven : Spacing::kEvenButShort);
  }
  return best;
}

/// A grid that is read one row off has other boxes, and so seldom one solution; nor do the grids
/// below it then keep their distance. Where those two signs disagree, neither decides.
std::vector<Cell> best_corners(const Maker& maker, const SheetRows& sheet, int side) {
  std::vector<Cell> corners = possible_corners(sheet, side);
  if (corners.size() < 2) return corners;
  std::vector<Cell> best;
  std::vector<Cell> even;
  std::tuple best_rank(-1, Fit::kNoSolution, Spacing::kUneven);
  for (const Cell corner : corners) {
    const std::vector<GridRow> rows = sheet.square(corner, side);
    const Fit fit = fit_of([&] { return read_grid(maker, rows, side); });
    const Spacing spacing = spacing_from(sheet, corner.row, side);
    if (spacing == Spacing::kEven) even.push_back(corner);
    int givens = 0;
    for (const GridRow& row : rows) givens += row.row->width();
    const std::tuple rank(fit == Fit::kOneSolution ? kMaxCells + 1 : givens, fit, spacing);
    if (rank > best_rank) best.clear();
    if (rank >= best_rank) best.push_back(corner);
    best_rank = std::max(best_rank, rank);
  }
  if (std::get<Spacing>(best_rank) != Spacing::kEven)
    best.insert(best.begin(), even.begin(), even.end());
  return best;
}

PuzzlePtr refuse_unplaced() {
  fail("with empty rows or columns on both sides, it is unclear where the grid starts: write a ",
       "dot in its first cell and its last");
}

std::vector<int> bar_columns(const TypedRow& row) {
  std::vector<int> columns;
  for (int at = 0; at < std::ssize(row.drawn); ++at) {
    if (row.drawn[at] == '|') columns.push_back(at);
  }
  return columns;
}

/// Rows of nothing but digits and spaces, with their bars at `bars`.
std::vector<GridRow> barred_rows(Table& table, int ahead, const std::vector<int>& bars,
                                 bool is_spaced) {
  std::vector<GridRow> rows;
  for (int rules = 0; std::ssize(rows) < kMaxSide && rules < 2; ++ahead) {
    const TypedRow& row = table[ahead];
    if (is_spaced && row.is_empty() && !table[ahead + 1].is_empty()) continue;
    if (row.is_rule) {
      ++rules;
    } else if (has_only(row.drawn, " |123456789") && bar_columns(row) == bars) {
      rows.push_back({&row, characters(row.cells), ahead, std::exchange(rules, 0)});
    } else {
      break;
    }
  }
  return rows;
}

}  // namespace

bool has_empty_fields(Table& table, int start) {
  const int first = table.skip(start, &TypedRow::is_empty_fields);
  // Rows may be full of givens, but a grid of such rows alone is an answer.
  int full_rows = 0;
  int ahead = first;
  for (; ahead < first + 2 * kMaxSide && is_sheet_row(table[ahead]); ++ahead) {
    const TypedRow& row = table[ahead];
    if (row.width() > 0 && row.width() < row.fields) return true;
    if (row.width() > 0 && ++full_rows >= row.fields) return false;
  }
  // A full row of letters alone starts a map of cages or regions.
  return has_any(table[first].text, kDecimalDigits) && full_rows > 0 &&
         ahead - start >= table[first].fields;
}

Claim claim_sheet(Table& table, const Maker& maker, int start) {
  if (!has_empty_fields(table, start)) return {};
  const SheetRows sheet = sheet_rows(table, start);
  if (sheet.fields < kLeastSide || sheet.fields > kMaxSide + 2) return {};
  // An odd field or two are margins.
  int side = *std::prev(std::ranges::upper_bound(kUsualSides, sheet.fields));
  if (sheet.last_used - sheet.first_used >= side && table.named_kind == maker.name)
    side = sheet.fields;
  const std::vector<Cell> corners = best_corners(maker, sheet, side);
  if (corners.empty()) return {};
  const auto read = [maker, side, rows = sheet.square(corners.back(), side)] {
    return read_grid(maker, rows, side);
  };
  const int length = start + corners.back().row + side;
  if (corners.size() == 1) return {Sureness::kLikely, length, read, /*is_guess=*/true};
  // A grid that is a proper Sudoku in one of its places is of no other kind.
  return {Sureness::kLikely, length, refuse_unplaced, fit_of(read) != Fit::kOneSolution};
}

Claim claim_by_columns(Table& table, const Maker& maker, int start) {
  const bool is_spaced = table[start].is_rule && table[start + 1].is_empty();
  const int first = start + (table[start].is_rule ? (is_spaced ? 2 : 1) : 0);
  if (table[first].bars < 2 || !has_only(table[first].drawn, " |123456789")) return {};
  const std::vector<int> bars = bar_columns(table[first]);
  std::vector<GridRow> rows = barred_rows(table, first, bars, is_spaced);
  // Each stack has its cells at the same distances from its bar.
  const int pitch = bars[1] - bars[0];
  const auto from_margin = [&](const TypedCell& cell) {
    return static_cast<int>(cell.column) - bars[0] + pitch;
  };
  std::set<int> offsets;
  bool is_framed = true;
  for (const GridRow& row : rows) {
    for (const TypedCell& cell : row.cells) {
      if (cell.text.empty() || from_margin(cell) < 0 || from_margin(cell) / pitch != cell.bars)
        return {};
      offsets.insert(from_margin(cell) % pitch);
      is_framed = is_framed && cell.bars % row.row->bars != 0;
    }
  }
  const int stacks = table[first].bars + (is_framed ? -1 : 1);
  const int side = std::min(static_cast<int>(rows.size()), 9);
  if (stacks < 2 || side < kLeastSide || side % stacks != 0) return {};
  const int box_width = side / stacks;
  const auto column_in_box = [&](int offset) { return (offset - 1) * box_width / (pitch - 1); };
  if (offsets.contains(0) ||
      std::ranges::adjacent_find(offsets, {}, column_in_box) != offsets.end())
    return {};
  rows.resize(side);
  if (std::ranges::all_of(rows, [&](const GridRow& row) { return row.width() == side; })) return {};
  for (GridRow& row : rows) {
    std::vector<TypedCell> placed(side);
    for (int col = 0; col < side; ++col) placed[col].bars = col / box_width;
    for (const TypedCell& cell : row.cells) {
      const int offset = column_in_box(from_margin(cell) % pitch);
      placed[(cell.bars - (is_framed ? 1 : 0)) * box_width + offset].text = cell.text;
    }
    row.cells = std::move(placed);
  }
  return {Sureness::kSure, table.past_rule(rows.back().ahead + 1, is_spaced),
          [=] { return read_grid(maker, rows, side); }};
}

}  // namespace gridsmith::internal::latin::boxed
