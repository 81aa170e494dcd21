#include "kinds/sudoku/forms.h"

#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>

#include "kinds/sudoku/form_parts.h"
#include "notation/glyphs.h"

namespace gridsmith::internal::sudoku {
namespace {

/// A character for each cell, for the forms that know only the classic grid.
std::string classic_cells(const Puzzle& puzzle, char empty) {
  const Clues& clues = clues_of(puzzle);
  if (clues.box != Size{3, 3}) fail("this format holds only a 9x9 Sudoku");
  std::string cells;
  for (const int digit : clues.givens) cells += digit == 0 ? empty : static_cast<char>('0' + digit);
  return cells;
}

std::string write_cell_line(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  return classic_cells(puzzle, '.') + "\n";
}

std::string write_sdm(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  return classic_cells(puzzle, '0') + "\n";
}

std::string write_sdk(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const std::string cells = classic_cells(puzzle, '.');
  std::string text;
  for (size_t first = 0; first < cells.size(); first += 9) text += cells.substr(first, 9) + "\n";
  return text;
}

std::string write_ss(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const std::string cells = classic_cells(puzzle, '.');
  constexpr std::string_view kFrame = "*-----------*\n";
  std::string text(kFrame);
  for (size_t first = 0; first < cells.size(); first += 3) {
    if (first > 0 && first % 27 == 0) text += "|---+---+---|\n";
    text += cat("|", cells.substr(first, 3), first % 9 == 6 ? "|\n" : "");
  }
  return cat(text, kFrame);
}

bool is_puzzle_section(const Line& line) {
  const std::string_view text = trimmed(line.text);
  return text.starts_with('[') && lower_case(text) == "[puzzle]";
}

/// The sections that follow "[Puzzle]" hold a player's progress, in grids that are not puzzles.
PuzzlePtr read_sdk(Lines& lines) {
  if (!is_puzzle_section(*lines.peek())) return read_grid(lines);
  const auto skip_blank_lines = [&] {
    while (lines.peek() != nullptr && trimmed(lines.peek()->text).empty()) lines.take();
    return lines.peek() != nullptr;
  };
  lines.take();
  PuzzlePtr puzzle = skip_blank_lines() ? read_grid(lines) : nullptr;
  if (!puzzle) fail("[Puzzle] is not followed by a grid");
  if (skip_blank_lines() && trimmed(lines.peek()->text).starts_with('[')) {
    while (lines.peek() != nullptr && !is_puzzle_section(*lines.peek())) lines.take();
  }
  return puzzle;
}

}  // namespace

std::vector<Form> forms() {
  return {{"line", read_cell_line, write_cell_line},
          {"tatham", read_solo, write_solo},
          {"puzzlink", read_sudoku_url, write_sudoku_url},
          {"text", read_grid},
          {"sdm", read_cell_line, write_sdm},
          {"sdk", read_sdk, write_sdk},
          {"ss", read_grid, write_ss}};
}

std::optional<int> typed_cell(char symbol) {
  if (absl::ascii_isdigit(symbol)) return symbol - '0';
  if (symbol == '.' || has_any({&symbol, 1}, "_*xX-")) return kEmptyMark;
  const char letter = absl::ascii_toupper(symbol);
  if (letter >= 'A' && letter <= 'G') return letter - 'A' + 10;
  return std::nullopt;
}

PuzzlePtr puzzle_of_cells(Size box, const std::vector<int>& cells, bool lettered) {
  Clues clues{box, {}};
  const int side = clues.side();
  const auto zeros = std::count(cells.begin(), cells.end(), 0);
  const bool marked = std::count(cells.begin(), cells.end(), kEmptyMark) > 0;
  const bool full = !marked && zeros == side && std::count(cells.begin(), cells.end(), side) == 0;
  const int shift = lettered && zeros > 0 && (marked || full) ? 1 : 0;
  clues.givens.reserve(cells.size());
  for (const int cell : cells) {
    const int digit = cell == kEmptyMark ? 0 : cell + shift;
    if (digit > side) {
      fail(cell_name(clues.size().cell(static_cast<int>(clues.givens.size()))), " is ", digit,
           ", but the digits of a ", size_name(clues.size()), " Sudoku end at ", side);
    }
    clues.givens.push_back(digit);
  }
  return make_puzzle(std::move(clues));
}

std::string drawn_text(const Clues& clues, const Solution* solution) {
  const int side = clues.side();
  const size_t pitch = side > 9 ? 3 : 2;
  std::string rule = "+";
  for (int box = 0; box < clues.box.rows; ++box) {
    rule += std::string(clues.box.cols * pitch + 1, '-') + "+";
  }
  rule += '\n';

  std::string text = rule;
  for (int row = 0; row < side; ++row) {
    text += '|';
    for (int col = 0; col < side; ++col) {
      const int index = row * side + col;
      const int digit = solution != nullptr ? (*solution)[index] + 1 : clues.givens[index];
      const std::string shown = digit == 0 ? "." : cat(digit);
      text.append(pitch - shown.size(), ' ').append(shown);
      if ((col + 1) % clues.box.cols == 0) text += " |";
    }
    text += '\n';
    if ((row + 1) % clues.box.rows == 0) text += rule;
  }
  return text;
}

}  // namespace gridsmith::internal::sudoku
