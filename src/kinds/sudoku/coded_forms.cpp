// Simon Tatham's Solo IDs, and puzz.link's URLs.

#include <absl/strings/ascii.h>

#include "kinds/sudoku/forms.h"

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

PuzzlePtr read_solo(const GameId& id) {
  const Size box = solo_box(id.params);
  const int area = box.area() * box.area();
  const std::vector<int> cells = read_id_cells(id, area);
  if (std::ssize(cells) < area) {
    fail("the ID has ", counted(std::ssize(cells), "cell"), " where ", area, " are needed");
  }
  return puzzle_of_cells(box, cells);
}

std::string write_solo(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const Clues& clues = clues_of(puzzle);
  const std::vector<int> cells(clues.givens.begin(), clues.givens.end());
  return cat(size_name(clues.box), ":", write_id_cells(GameId::Game::kSolo, cells), "\n");
}

/// The only box that puzz.link has for a side, as its URLs do not store one.
std::optional<Size> puzzlink_box(int side) {
  if (side == 4 || side == 6 || side == 9 || side == 16) return usual_box(side);
  return std::nullopt;
}

PuzzlePtr read_url(const puzzlink::Url& url) {
  const std::optional<Size> box = puzzlink_box(url.size.rows);
  if (!box || url.size.rows != url.size.cols) {
    fail("puzz.link has no boxes for a ", size_name(url.size), " Sudoku");
  }
  const std::vector<int> cells = puzzlink::read_numbers(url);
  if (std::ranges::count(cells, puzzlink::kUnknown) + std::ranges::count(cells, 0) > 0) {
    fail("the URL has a \"?\" or a 0, which Sudoku has no rule for");
  }
  return puzzle_of_cells(*box, cells);
}

std::string write_url(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const Clues& clues = clues_of(puzzle);
  if (puzzlink_box(clues.side()) != clues.box) {
    fail("puzz.link cannot hold a Sudoku with boxes of ", size_name(clues.box));
  }
  std::vector<int> cells(clues.givens.begin(), clues.givens.end());
  std::replace(cells.begin(), cells.end(), 0, puzzlink::kEmpty);
  return puzzlink::write_url("sudoku", {clues.size(), puzzlink::write_numbers(cells)});
}

}  // namespace

Form solo_form() { return {"tatham", claim_ids(GameId::Game::kSolo, read_solo), write_solo}; }
Form url_form() {
  return {"puzzlink", claim_urls({"sudoku"}, latin::kMaxSide, read_url), write_url};
}

}  // namespace gridsmith::internal::sudoku
