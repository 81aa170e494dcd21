#include <algorithm>

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "kinds/hashi/forms.h"
#include "kinds/hashi/puzzle.h"

namespace gridsmith::internal::hashi {
namespace {

bool is_water(char symbol) {
  return std::string_view(".0_-").find(symbol) != std::string_view::npos;
}
bool is_island(char symbol) { return symbol == '?' || (symbol >= '1' && symbol <= '9'); }

/// One character a cell. In a spreadsheet's row, an empty field is water.
std::string row_symbols(const std::string& line) {
  const std::string bare =
      absl::StrReplaceAll(line, {{" ", ""}, {"(", ""}, {")", ""}, {"\"", ""}, {"·", "."}});
  const std::vector<std::string> fields = absl::StrSplit(bare, absl::ByAnyChar(",;\t"));
  const bool one_cell_each =
      fields.size() > 1 &&
      std::ranges::all_of(fields, [](const std::string& field) { return field.size() <= 1; });
  std::string symbols;
  for (const std::string& field : fields) symbols += one_cell_each && field.empty() ? "." : field;
  return symbols;
}

/// A few wrong symbols still make a row, so that they are reported and do not split the grid.
bool is_row(const Line* line) {
  if (line == nullptr || line->text.find_first_of("#:{") != std::string::npos) return false;
  const std::string symbols = row_symbols(line->text);
  const auto known =
      std::ranges::count_if(symbols, [](char c) { return is_water(c) || is_island(c); });
  return 2 * known > std::ssize(symbols);
}

bool has_ringed_island(const std::string& line) {
  const size_t ring = line.find('(');
  return ring != std::string::npos && ring + 2 < line.size() && is_island(line[ring + 1]) &&
         line[ring + 2] == ')';
}

/// A faultless grid with no touching islands, which hardly any grid of another kind is.
bool is_plainly_hashi(const std::vector<std::string>& rows) {
  int islands = 0;
  for (size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() != rows[0].size()) return false;
    for (size_t col = 0; col < rows[row].size(); ++col) {
      if (is_water(rows[row][col])) continue;
      const bool touches =
          (row > 0 && is_island(rows[row - 1][col])) || (col > 0 && is_island(rows[row][col - 1]));
      if (touches || !is_island(rows[row][col]) || rows[row][col] == '9') return false;
      ++islands;
    }
  }
  return islands >= 2 && rows.size() >= 3;
}

Clues read_rows(const std::vector<Line>& lines, const std::vector<std::string>& rows) {
  const Size size = {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
  std::vector<Island> islands;
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < std::ssize(rows[row]); ++col) {
      const char symbol = rows[row][col];
      if (is_water(symbol)) continue;
      if (!is_island(symbol) || symbol == '9') {
        fail_at(lines[row], "cell ", col + 1, " of this row must be a number from 1 to 8, ? for ",
                "an unnumbered island, or a dot for water");
      }
      islands.push_back({{row, col}, symbol == '?' ? kUnnumbered : symbol - '0'});
    }
    if (std::ssize(rows[row]) != size.cols) {
      fail_at(lines[row], "this row has ", counted(std::ssize(rows[row]), "cell"),
              ", but the first has ", size.cols);
    }
  }
  return checked_clues(size, std::move(islands));
}

}  // namespace

PuzzlePtr read_text(Lines& lines) {
  std::vector<std::string> rows;
  bool ringed = false;
  for (int ahead = 0; ahead <= kMaxSide && is_row(lines.peek(ahead)); ++ahead) {
    rows.push_back(row_symbols(lines.peek(ahead)->text));
    ringed = ringed || has_ringed_island(lines.peek(ahead)->text);
  }
  const bool named = lines.named_kind() == kind().name && rows.size() > 1;
  if (!ringed && !named && !is_plainly_hashi(rows)) return nullptr;

  const std::vector<Line> taken = lines.take(static_cast<int>(rows.size()));
  if (rows.size() > kMaxSide) {
    while (is_row(lines.peek())) lines.take();
    fail("a Hashi grid has at most ", kMaxSide, " rows");
  }
  return make_puzzle(read_rows(taken, rows));
}

}  // namespace gridsmith::internal::hashi
