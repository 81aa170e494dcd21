// A whole Sudoku on one line, as in .sdm files and most collections.

#include <algorithm>

#include <absl/strings/str_split.h>

#include "kinds/sudoku/form_parts.h"
#include "notation/glyphs.h"

namespace gridsmith::internal::sudoku {
namespace {

constexpr size_t kClassicCells = 81;
constexpr std::string_view kLineCells = "0123456789._*xX-";

bool is_cell_run(std::string_view word) {
  return has_only(word, kLineCells) && has_any(word, "0123456789.");
}

/// The side of a grid that `text` fills alone, or 0.
int side_filled_by(std::string_view text) {
  for (const int side : kUsualSides) {
    if (std::ssize(text) != side * side) continue;
    const bool lettered =
        side > 9 && has_any(text, "0.") && std::all_of(text.begin(), text.end(), typed_cell);
    return lettered || is_cell_run(text) ? side : 0;
  }
  return 0;
}

/// Sixteen characters are a 4x4 puzzle, or the first row of a 16x16 one, whose digits go higher.
bool starts_large_grid(Lines& lines) {
  bool high = false;
  for (int ahead = 0; ahead < 16; ++ahead) {
    const Line* line = lines.peek(ahead);
    if (line == nullptr || trimmed(line->text).size() != 16) return false;
    high = high || has_any(line->text, "56789ABCDEFGabcdefg");
  }
  return high;
}

/// Whether a word is long enough, and enough like cells, to be meant as a line of 81.
bool is_meant_as_cells(std::string_view word) {
  const size_t cells = std::count_if(word.begin(), word.end(), [](char symbol) {
    return has_any({&symbol, 1}, kLineCells);
  });
  return cells > kClassicCells / 2 && cells * 10 >= word.size() * 9 && !has_any(word, ":?<>+=") &&
         has_any(word, "0123456789.");
}

/// The cells of a line that holds other things too, such as a name, a rating or the solution.
std::string cells_among_words(std::string_view text) {
  std::string joined;
  std::string found;
  for (const absl::string_view piece :
       absl::StrSplit(absl_view(text), absl::ByAnyChar(" \t,;|/#\"'"), absl::SkipEmpty())) {
    const std::string_view word(piece.data(), piece.size());
    joined += word;
    if (!is_meant_as_cells(word)) continue;
    if (found.empty()) {
      found = word;
    } else if (!has_only(word, "123456789")) {
      fail("the line has two puzzles, or a solution before its puzzle: give one puzzle a line");
    }
  }
  // Or the rows stand apart.
  return joined.size() == kClassicCells && is_cell_run(joined) && found.empty() &&
                 !has_any(joined, "-")
             ? joined
             : found;
}

}  // namespace

PuzzlePtr read_cell_line(Lines& lines) {
  const std::string_view text = trimmed(lines.peek()->text);
  int side = side_filled_by(text);
  if (text.starts_with('#') || (side == 4 && starts_large_grid(lines))) return nullptr;
  const std::string symbols = side > 0 ? std::string(text) : cells_among_words(plain_columns(text));
  if (symbols.empty()) return nullptr;
  lines.take();
  if (side == 0) {
    side = 9;
    if (const size_t at = symbols.find_first_not_of(kLineCells); at != std::string::npos) {
      fail("cell ", at + 1, " is ", excerpt(symbols.substr(at, 1)),
           " where a digit or a dot is needed");
    }
    if (symbols.size() != kClassicCells) {
      fail("the line has ", symbols.size(), " cells where a 9x9 Sudoku has ", kClassicCells);
    }
  }
  std::vector<int> cells(symbols.size());
  std::transform(symbols.begin(), symbols.end(), cells.begin(),
                 [](char symbol) { return *typed_cell(symbol); });
  return puzzle_of_cells(usual_box(side), cells, side > 9);
}

}  // namespace gridsmith::internal::sudoku
