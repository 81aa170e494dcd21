#include "kinds/hashi/puzzle.h"

namespace gridsmith::internal::hashi {
namespace {

bool is_water(char symbol) { return is_any(symbol, " .0_-"); }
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
  // These draw bridges, or some other grid.
  symbols.append(row.bars + 2 * row.drawing_marks, '|');
  const bool one_each = row.fields - std::ranges::count(by_field, ' ') == std::ssize(symbols);
  return row.fields > 1 && one_each && !row.text.ends_with("],") ? by_field : symbols;
}

/// A few wrong symbols still make a row, so that they are reported and do not split the grid.
bool is_row(const TypedRow& row) {
  const std::string symbols = row_symbols(row);
  const auto known = std::ranges::count_if(
      symbols, [](char c) { return is_water(c) || is_island(c) || c == '9'; });
  return 2 * known > std::ssize(symbols) && !has_any(row.text, "#:{");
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
      if (!is_water(rows[row][col]) && (touches || !is_island(rows[row][col]))) return false;
    }
  }
  return true;
}

PuzzlePtr read_rows(Table& table, const std::vector<std::string>& rows) {
  const Size size = {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
  if (size.rows > kMaxSide) fail("a Hashi grid has at most ", kMaxSide, " rows");
  std::vector<Island> islands;
  for (int row = 0; row < size.rows; ++row) {
    if (rows[row].ends_with('|')) fail_at(table[row], "a Hashi is typed without bars or box lines");
    for (int col = 0; col < std::ssize(rows[row]); ++col) {
      const char symbol = rows[row][col];
      if (is_water(symbol)) continue;
      if (!is_island(symbol)) {
        fail_at(table[row], "cell ", col + 1, " of this row must be a number from 1 to 8, ? for ",
                "an unnumbered island, or a dot for water");
      }
      islands.push_back({{row, col}, symbol == '?' ? kUnnumbered : symbol - '0'});
    }
    if (std::ssize(rows[row]) != size.cols) {
      fail_at(table[row], "this row has ", counted(std::ssize(rows[row]), "cell"),
              ", but the first has ", size.cols);
    }
  }
  return make_puzzle(checked_clues(size, std::move(islands)));
}

}  // namespace

Claim claim_text(Table& table) {
  std::vector<std::string> rows;
  int64_t islands = 0;
  int64_t ringed = 0;
  for (int row = 0; row <= kMaxSide && is_row(table[row]); ++row) {
    islands += std::ranges::count_if(rows.emplace_back(row_symbols(table[row])), is_island);
    ringed += rings(table[row].text);
  }
  const bool named = table.named_kind == kind().name && rows.size() > 1;
  const bool plain = islands >= 2 && rows.size() >= 3 && is_plainly_hashi(rows);
  if (ringed == 0 && !named && !plain) return {};
  return {ringed > 0 && ringed == islands ? Sureness::kSure : Sureness::kPossible,
          table.skip(0, is_row), [&table, rows] { return read_rows(table, rows); }};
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
