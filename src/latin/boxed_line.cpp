// A Sudoku on one line, as in .sdm files and most collections.

#include "latin/boxed_cells.h"

namespace gridsmith::internal::latin::boxed {
namespace {

constexpr size_t kClassicCells = 81;

bool is_cell_run(std::string_view word) {
  return has_only(word, kPlainCells) && has_any(word, "0123456789.");
}

/// The side of a grid that `text` fills alone, or 0.
int side_filled_by(std::string_view text) {
  for (const int side : kUsualSides) {
    if (std::ssize(text) != side * side) continue;
    const bool lettered =
        side > 9 && has_any(text, "0.") && has_only(text, cat(kPlainCells, "ABCDEFGabcdefg"));
    return lettered || is_cell_run(text) ? side : 0;
  }
  return 0;
}

/// Sixteen characters are a 4x4 puzzle, or the first row of a 16x16 one, whose digits go higher.
bool starts_large_grid(Table& table) {
  bool high = false;
  for (int ahead = 0; ahead < 16; ++ahead) {
    if (table[ahead].text.size() != 16) return false;
    high = high || has_any(table[ahead].text, "56789ABCDEFGabcdefg");
  }
  return high;
}

/// A Hashi may be as wide as a small Sudoku has cells. Its digits do not touch, row after row.
bool starts_islands(Table& table) {
  constexpr int kEnoughRows = 5;
  const auto is_digit = [](char symbol) { return symbol >= '1' && symbol <= '9'; };
  for (int ahead = 0; ahead < kEnoughRows; ++ahead) {
    const std::string_view row = table[ahead].text;
    if (row.size() != table[0].text.size()) return false;
    for (size_t col = 0; col < row.size(); ++col) {
      const bool touches = (col > 0 && is_digit(row[col - 1])) ||
                           (ahead > 0 && is_digit(table[ahead - 1].text[col]));
      if (is_digit(row[col]) && touches) return false;
    }
  }
  return has_any(table[0].text, "123456789");
}

/// Whether a word is long enough, and enough like cells, to be meant as a line of 81. Long
/// bridges from an island in brackets are not.
bool is_meant_as_cells(std::string_view word) {
  const size_t cells = std::ranges::count_if(word, [](char c) { return is_any(c, kPlainCells); });
  return cells > kClassicCells / 2 && cells * 10 >= word.size() * 9 && !has_any(word, ":<>+=") &&
         has_any(word, "0123456789.") && !has_part(word, ")-");
}

/// The cells of a line that holds other things too, such as a name, a rating or the solution.
std::string cells_among_words(const TypedRow& row) {
  std::string joined;
  std::string found;
  for (const TypedCell& cell : cut_at(row.cells, "/#'")) {
    joined += cell.text;
    if (!is_meant_as_cells(cell.text)) continue;
    if (!found.empty() && !has_only(cell.text, "123456789")) {
      fail("the line has two puzzles, or a solution before its puzzle: give one puzzle a line");
    }
    if (found.empty()) found = cell.text;
  }
  const bool rows_apart =
      joined.size() == kClassicCells && is_cell_run(joined) && !has_any(joined, "-");
  return found.empty() && rows_apart ? joined : found;
}

PuzzlePtr read_line(const Maker& maker, std::string_view text, int side) {
  // Looked up, as whether a digit or a dot comes next cannot be predicted.
  static constexpr int kNoCell = 100;
  static const auto numbers = [] {
    std::array<int, 256> all;
    for (int byte = 0; byte < 256; ++byte)
      all[byte] = shown_number(std::string(1, static_cast<char>(byte))).value_or(kNoCell);
    return all;
  }();
  const int highest = side == 9 ? 9 : kNoCell - 1;
  std::vector<int> cells(text.size());
  for (size_t cell = 0; cell < text.size(); ++cell) {
    cells[cell] = numbers[static_cast<unsigned char>(text[cell])];
    if (cells[cell] > highest || (text[cell] == '?' && has_any(text, "._0")))
      fail("cell ", cell + 1, " is ", excerpt(text.substr(cell, 1)),
           " where a digit or a dot is needed");
  }
  if (std::ssize(cells) != side * side) {
    fail("the line has ", cells.size(), " cells where a 9x9 Sudoku has ", kClassicCells);
  }
  return typed_puzzle(maker, usual_box(side), std::move(cells), true);
}

}  // namespace

Claim claim_line(Table& table, const Maker& maker) {
  if (Claim marked = claim_candidates(table, maker); marked.read) return marked;
  const TypedRow& row = table[0];
  if (row.is_rule) return {};
  const int side = side_filled_by(row.text);
  if (row.text.starts_with('#') || (side == 4 && starts_large_grid(table))) return {};
  if (side > 0 && side < 8 && starts_islands(table)) return {};
  const std::string text = side > 0 ? std::string(row.text) : cells_among_words(row);
  if (text.empty()) return {};
  return {Sureness::kSure, 1, [=] { return read_line(maker, text, side > 0 ? side : 9); }};
}

}  // namespace gridsmith::internal::latin::boxed
