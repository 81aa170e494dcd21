// Simon Tatham's Solo IDs, and puzz.link's URLs.

#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>

#include "kinds/sudoku/form_parts.h"
#include "notation/game_id.h"
#include "notation/glyphs.h"
#include "notation/puzzlink.h"

namespace gridsmith::internal::sudoku {
namespace {

/// Solo counts boxes across and then down, which is a box's rows and then its columns.
Size solo_box(std::string_view params) {
  Size box;
  box.rows = box.cols = take_number(params);
  if (params.size() > 1 && params[0] == 'x' && absl::ascii_isdigit(params[1])) {
    params.remove_prefix(1);
    box.cols = take_number(params);
  }
  if (has_any(params, "j") || box.cols == 1) fail("this is a jigsaw Sudoku, which has other rules");
  if (has_any(params, "k")) fail("this is a killer Sudoku, which has other rules");
  if (has_any(params, "x")) fail("this is a diagonal (X) Sudoku, which has other rules");
  if (box.rows < 1 || box.cols < 1 || box.rows > latin::kMaxSide / box.cols) {
    fail("boxes of ", size_name(box), " make a side outside the limits of 4 to ", latin::kMaxSide);
  }
  return box;
}

/// The only box that puzz.link has for a side, as its URLs do not store one.
std::optional<Size> puzzlink_box(int side) {
  if (side == 4 || side == 6 || side == 9 || side == 16) return usual_box(side);
  return std::nullopt;
}

}  // namespace

PuzzlePtr read_solo(Lines& lines) {
  const std::optional<GameId> id = take_game_id(lines, GameId::Game::kSolo);
  if (!id) return nullptr;
  const Size box = solo_box(id->params);
  const size_t area = box.area() * box.area();
  std::vector<int> cells;
  for (std::string_view rest = id->description; !rest.empty();) {
    const char symbol = rest.front();
    if (absl::ascii_isdigit(symbol)) {
      cells.push_back(take_number(rest));
      if (cells.back() == 0) fail("the ID has a 0, but a Solo ID shows empty cells as letters");
    } else if (absl::ascii_islower(symbol) || symbol == '_') {
      if (symbol != '_') cells.insert(cells.end(), symbol - 'a' + 1, kEmptyMark);
      rest.remove_prefix(1);
    } else {
      fail("the ID has ", excerpt({&symbol, 1}), ", which is not part of a Solo grid");
    }
    if (cells.size() > area) fail("the ID has more than the ", area, " cells of its grid");
  }
  if (cells.size() < area)
    fail("the ID has ", counted(std::ssize(cells), "cell"), " where ", area, " are needed");
  return puzzle_of_cells(box, cells, false);
}

std::string write_solo(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const Clues& clues = clues_of(puzzle);
  std::string id = cat(size_name(clues.box), ":");
  int run = 0;
  for (const int digit : clues.givens) {
    if (digit == 0) {
      ++run;
      continue;
    }
    id += empty_run_letters(std::exchange(run, 0));
    id += cat(absl::ascii_isdigit(id.back()) ? "_" : "", digit);
  }
  return cat(id, empty_run_letters(run), "\n");
}

PuzzlePtr read_sudoku_url(Lines& lines) {
  const auto url = puzzlink::take_url(lines, {"sudoku"}, latin::kMaxSide);
  if (!url) return nullptr;
  const std::optional<Size> box = puzzlink_box(url->size.rows);
  if (!box || url->size.rows != url->size.cols) {
    fail("puzz.link has no boxes for a ", size_name(url->size), " Sudoku");
  }
  std::vector<int> cells = puzzlink::read_numbers(*url);
  for (int& cell : cells) {
    if (cell == puzzlink::kUnknown || cell == 0)
      fail("the URL has a \"?\" or a 0, which Sudoku has no rule for");
    if (cell == puzzlink::kEmpty) cell = kEmptyMark;
  }
  return puzzle_of_cells(*box, cells, false);
}

std::string write_sudoku_url(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const Clues& clues = clues_of(puzzle);
  if (puzzlink_box(clues.side()) != clues.box) {
    fail("puzz.link cannot hold a Sudoku with boxes of ", size_name(clues.box));
  }
  std::vector<int> cells(clues.givens.begin(), clues.givens.end());
  std::replace(cells.begin(), cells.end(), 0, puzzlink::kEmpty);
  return puzzlink::write_url("sudoku", {clues.size(), puzzlink::write_numbers(cells)});
}

}  // namespace gridsmith::internal::sudoku
