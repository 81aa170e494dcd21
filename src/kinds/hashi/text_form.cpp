#include <numeric>

#include <absl/strings/str_replace.h>

#include "kinds/hashi/puzzle.h"

namespace gridsmith::internal::hashi {
namespace {

/// For one bridge and for two. A bar is spelled !, as a table takes it for the end of a cell.
constexpr std::string_view kAcrossMarks = "-=";
constexpr std::string_view kDownMarks = "!H";
/// A dash may also be water.
constexpr std::string_view kSureMarks = "=!H+";
constexpr int kDrawnPitch = 4;

bool is_water(char symbol) { return is_any(symbol, " .0_-"); }
bool is_sea(char symbol) { return is_water(symbol) || is_any(symbol, kSureMarks); }
bool is_island(char symbol) { return symbol == '?' || (symbol >= '1' && symbol <= '8'); }

/// A character for each cell. An empty field is water, if no field has more than a cell.
std::string row_symbols(const TypedRow& row) {
  std::string symbols;
  std::string by_field(row.fields, ' ');
  for (const TypedCell& cell : row.cells) {
    for (const char symbol : cell.text) {
      if (symbol != '(' && symbol != ')') symbols += by_field[cell.field] = symbol;
    }
  }
  // These draw some other grid.
  symbols.append(row.bars + 2 * row.drawing_marks, '|');
  const bool one_each = row.fields - std::ranges::count(by_field, ' ') == std::ssize(symbols);
  return row.fields > 1 && one_each && !row.text.ends_with("],") ? by_field : symbols;
}

/// One line, with bridges spelled as kAcrossMarks and kDownMarks.
struct DrawnLine {
  /// A character for each column on screen.
  std::string screen;
  std::string symbols;
  /// A few wrong symbols still make a row, so that they are reported and do not split the grid.
  bool is_row = false;
  /// It could lie between two rows, as it has nothing but bridges that run down.
  bool is_between = false;
};

DrawnLine spelled_line(const TypedRow& row) {
  const std::string symbols = row_symbols(row);
  const bool underline = has_only(symbols, "=-");
  const auto known = std::ranges::count_if(symbols, [&](char c) {
    return is_water(c) || is_island(c) || c == '9' || (!underline && is_any(c, "=!H"));
  });
  return {row.drawn, symbols, 2 * known > std::ssize(symbols) && !has_any(row.text, "#:{"),
          row.exists() && has_only(row.drawn, " !H")};
}

DrawnLine drawn_line(Table& table, int ahead) {
  const TypedRow& row = table[ahead];
  if (row.drawing_marks == 0 && !has_any(row.text, "|\"")) return spelled_line(row);
  Line line = *table.peek(ahead);
  absl::StrReplaceAll({{"─", "-"}, {"━", "-"}, {"═", "="}}, &line.text);
  // No bridge runs down through the top row, so bars and quotes there only set cells apart.
  if (ahead > 0) {
    absl::StrReplaceAll({{"|", "!"}, {"│", "!"}, {"┃", "!"}, {"║", "H"}, {"‖", "H"}, {"┼", "+"}},
                        &line.text);
  }
  // Elsewhere too, a quote is no bridge in a row that is whole without it.
  if (row.fields == 1 && !has_any(table[0].text, "\"") &&
      row_symbols(row).size() != row_symbols(table[0]).size()) {
    std::ranges::replace(line.text, '"', 'H');
  }
  return spelled_line(TypedRow(line));
}

/// The lines of a drawing, and where its cells are in them.
struct Sheet {
  std::vector<std::string> lines;
  int margin = 0;
  /// From one cell to the next.
  Cell pitch = {1, 1};

  Cell place(Cell cell) const { return {cell.row * pitch.row, margin + cell.col * pitch.col}; }
  bool shows(std::string_view marks) const {
    return std::ranges::any_of(lines, [&](const auto& line) { return has_any(line, marks); });
  }
  /// A character for each cell.
  std::vector<std::string> rows() const {
    std::vector<std::string> rows;
    for (size_t line = 0; line < lines.size(); line += pitch.row) {
      rows.emplace_back();
      for (size_t at = margin; at < lines[line].size(); at += pitch.col)
        rows.back() += lines[line][at];
    }
    return rows;
  }
};

/// A bridge across may be any number of characters long, so its cells are told by the columns of
/// the other marks. Nothing unless those line up, and every cell has a mark.
std::optional<Sheet> in_columns(std::vector<std::string> lines, int line_pitch) {
  std::vector<int> columns;
  for (const std::string& line : lines) {
    for (int at = 0; at < std::ssize(line); ++at) {
      if (!is_any(line[at], " ()-=")) columns.push_back(at);
    }
  }
  if (columns.empty()) return std::nullopt;
  const auto [first, last] = std::ranges::minmax(columns);
  int pitch = 0;
  for (const int column : columns) pitch = std::gcd(pitch, column - first);
  // Bridges may cover whole columns of our own drawing.
  if (pitch % kDrawnPitch == 0) pitch = kDrawnPitch;
  if (line_pitch > 1 && (pitch == 1 || first == last)) return std::nullopt;
  Sheet sheet = {std::move(lines), first, {line_pitch, pitch}};
  for (const std::string& row : sheet.rows()) {
    if (std::ssize(row) != (last - first) / pitch + 1 || has_any(row, " (),;[]|")) {
      return std::nullopt;
    }
  }
  return sheet;
}

/// A drawing with a line between its rows, as bridges between islands that touch need.
std::optional<Sheet> spaced_sheet(Table& table) {
  std::vector<std::string> lines = {drawn_line(table, 0).screen};
  for (int ahead = 1; ahead < 2 * kMaxSide; ahead += 2) {
    const DrawnLine between = drawn_line(table, ahead);
    if (!between.is_between) break;
    const DrawnLine row = drawn_line(table, ahead + 1);
    const DrawnLine under = drawn_line(table, ahead + 2);
    if (!row.is_row || (under.is_row && !under.is_between)) break;
    lines.insert(lines.end(), {between.screen, row.screen});
  }
  const bool bridged = std::ranges::any_of(
      lines, [](const auto& line) { return has_any(line, kSureMarks) || has_part(line, ")-"); });
  return lines.size() > 1 && bridged ? in_columns(std::move(lines), 2) : std::nullopt;
}

Sheet sheet_of(Table& table) {
  Sheet packed;
  std::vector<std::string> screen;
  for (int ahead = 0; ahead <= kMaxSide; ++ahead) {
    DrawnLine line = drawn_line(table, ahead);
    if (!line.is_row) break;
    packed.lines.push_back(std::move(line.symbols));
    screen.push_back(std::move(line.screen));
  }
  if (screen.empty()) return packed;
  if (std::optional<Sheet> spaced = spaced_sheet(table)) return *std::move(spaced);
  const bool even = std::ranges::all_of(
      packed.lines, [&](const auto& line) { return line.size() == packed.lines[0].size(); });
  if (even && !packed.shows(kSureMarks)) return packed;
  return in_columns(std::move(screen), 1).value_or(packed);
}

/// The bridges of a pair, whose marks become spaces. One that crosses them hides a mark, and a +
/// stands for both. 0 if water lies between the islands.
int take_bridges(Sheet& sheet, const Grid& grid, int pair) {
  const Cell from = sheet.place(grid.cell(grid.network.ends(pair)[0]));
  const Cell to = sheet.place(grid.cell(grid.network.ends(pair)[1]));
  const std::string_view marks = from.row == to.row ? kAcrossMarks : kDownMarks;
  const std::string_view crossing = from.row == to.row ? kDownMarks : kAcrossMarks;
  std::vector<char*> path;
  for (int row = from.row; row <= to.row; ++row) {
    std::string& line = sheet.lines[row];
    for (int col = from.col; col <= to.col && col < std::ssize(line); ++col) {
      if (is_any(line[col], "._0")) return 0;
      path.push_back(&line[col]);
    }
  }
  int count = 0;
  for (char* symbol : path) {
    if (!is_any(*symbol, marks) && *symbol != '+') continue;
    count = std::max(count, *symbol == marks[1] ? 2 : 1);
    *symbol = *symbol == '+' ? crossing[0] : ' ';
  }
  return count;
}

Entries drawn_bridges(Table& table, Sheet sheet, const Grid& grid) {
  const bool dashes_may_be_water = !sheet.shows(kSureMarks) && sheet.pitch == Cell{1, 1};
  Entries entries;
  for (int pair = 0; pair < grid.network.pair_count(); ++pair) {
    const int count = take_bridges(sheet, grid, pair);
    if (count > 0) entries.push_back(entered_bridges(pair, count));
  }
  for (int line = 0; line < std::ssize(sheet.lines); ++line) {
    const size_t stray = sheet.lines[line].find_first_of("-=!H+");
    if (stray == std::string::npos) continue;
    if (dashes_may_be_water) return {};
    const int col = std::max(static_cast<int>(stray) - sheet.margin, 0) / sheet.pitch.col;
    fail_at(table[line], "the bridge at ", cell_name({line / sheet.pitch.row, col}),
            " does not run from one island to another");
  }
  return entries;
}

/// None unless the first bracket is round an island.
int64_t rings(std::string_view text) {
  text.remove_prefix(std::min(text.find('('), text.size()));
  return text.size() > 2 && is_island(text[1]) && text[2] == ')' ? std::ranges::count(text, '(')
                                                                 : 0;
}

/// A faultless grid with no touching islands, which hardly any grid of another kind is.
bool is_plainly_hashi(const std::vector<std::string>& rows) {
  for (size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() != rows[0].size()) return false;
    for (size_t col = 0; col < rows[row].size(); ++col) {
      const bool touches =
          (row > 0 && is_island(rows[row - 1][col])) || (col > 0 && is_island(rows[row][col - 1]));
      if (!is_sea(rows[row][col]) && (touches || !is_island(rows[row][col]))) return false;
    }
  }
  return true;
}

PuzzlePtr read_sheet(Table& table, const Sheet& sheet) {
  const std::vector<std::string> rows = sheet.rows();
  const Size size = {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
  if (size.rows > kMaxSide) fail("a Hashi grid has at most ", kMaxSide, " rows");
  std::vector<Island> islands;
  for (int row = 0; row < size.rows; ++row) {
    const TypedRow& line = table[row * sheet.pitch.row];
    if (rows[row].ends_with('|')) fail_at(line, "a Hashi is typed without bars or box lines");
    for (int col = 0; col < std::ssize(rows[row]); ++col) {
      const char symbol = rows[row][col];
      if (is_sea(symbol)) continue;
      if (!is_island(symbol)) {
        fail_at(line, "cell ", col + 1, " of this row must be a number from 1 to 8, ? for ",
                "an unnumbered island, or a dot for water");
      }
      islands.push_back({{row, col}, symbol == '?' ? kUnnumbered : symbol - '0'});
    }
    if (std::ssize(rows[row]) != size.cols) {
      fail_at(line, "this row has ", counted(std::ssize(rows[row]), "cell"), ", but the first has ",
              size.cols);
    }
  }
  auto puzzle = std::make_shared<HashiPuzzle>(Grid(checked_clues(size, std::move(islands))));
  puzzle->drawn_entries = drawn_bridges(table, sheet, puzzle->grid());
  return puzzle;
}

}  // namespace

Claim claim_text(Table& table) {
  const Sheet sheet = sheet_of(table);
  const std::vector<std::string> rows = sheet.rows();
  int64_t islands = 0;
  int64_t ringed = 0;
  for (int row = 0; row < std::ssize(rows); ++row) {
    islands += std::ranges::count_if(rows[row], is_island);
    ringed += rings(table[row * sheet.pitch.row].text);
  }
  const bool named = table.named_kind == kind().name && rows.size() > 1;
  const bool plain = islands >= 2 && rows.size() >= 3 && is_plainly_hashi(rows);
  if (ringed == 0 && !named && !plain) return {};
  auto length = static_cast<int>(sheet.lines.size());
  while (drawn_line(table, length).is_row) ++length;
  return {ringed > 0 && ringed == islands ? Sureness::kSure : Sureness::kPossible, length,
          [&table, sheet] { return read_sheet(table, sheet); }};
}

std::string write_text(const Grid& grid, const Solution* solution) {
  const Size size = grid.clues.size;
  // A bridge between islands that touch needs a line of its own.
  const int pitch = solution != nullptr && grid.touching_pair() ? 2 : 1;
  std::vector<std::string> lines((size.rows - 1) * pitch + 1, std::string(4 * size.cols - 1, ' '));
  const auto fill = [&](Cell from, Cell to, char mark) {
    const int width = 4 * (to.col - from.col) + 1;
    for (int line = pitch * from.row; line <= pitch * to.row; ++line) {
      lines[line].replace(4 * from.col + 1, width, width, mark);
    }
  };
  for (int index = 0; index < size.area(); ++index) fill(size.cell(index), size.cell(index), '.');
  for (int pair = 0; solution != nullptr && pair < grid.network.pair_count(); ++pair) {
    const Cell from = grid.cell(grid.network.ends(pair)[0]);
    const Cell to = grid.cell(grid.network.ends(pair)[1]);
    const std::string_view marks = from.row == to.row ? "-=" : "|H";
    if ((*solution)[pair] > 0) fill(from, to, marks[(*solution)[pair] - 1]);
  }
  for (const auto& [cell, number] : grid.clues.islands) {
    const std::string ringed = number == kUnnumbered ? "(?)" : cat('(', number, ')');
    lines[pitch * cell.row].replace(4 * cell.col, ringed.size(), ringed);
  }
  std::string text;
  for (const std::string& line : lines)
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  return text;
}

}  // namespace gridsmith::internal::hashi
