#include <algorithm>

#include <absl/strings/ascii.h>

#include "kinds/hashi/forms.h"
#include "kinds/hashi/puzzle.h"
#include "notation/game_id.h"
#include "notation/puzzlink.h"

namespace gridsmith::internal::hashi {
namespace {

constexpr int kSmallestBridgesSide = 3;

/// Takes the number that `text` starts with.
int take_number(std::string_view& text, std::string_view what) {
  const size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::optional<int> number = parse_int(text.substr(0, length));
  if (!number) fail("the game ID needs a number for ", what);
  text.remove_prefix(length);
  return *number;
}

Size read_params(std::string_view params) {
  const int width = take_number(params, "its width");
  Size size = {width, width};
  while (!params.empty()) {
    const char letter = params.front();
    params.remove_prefix(1);
    if (letter == 'L') fail("the game ID forbids loops, which is not a rule of Hashi");
    if (std::string_view("xiemd").find(letter) == std::string_view::npos) {
      fail("the game ID has the unknown parameter '", letter, "'");
    }
    const int number = take_number(params, cat("'", letter, "'"));
    if (letter == 'x') size.rows = number;
    if (letter == 'm' && number != kMaxBridges) {
      fail("the game ID allows ", counted(number, "bridge"), " a pair, where Hashi allows 2");
    }
  }
  if (std::min(size.rows, size.cols) < 1 || std::max(size.rows, size.cols) > kMaxSide) {
    fail("a Hashi grid has 1 to ", kMaxSide, " cells a side, not ", size_name(size));
  }
  return size;
}

std::vector<Island> read_description(std::string_view description, Size size) {
  std::vector<Island> islands;
  int cells = 0;
  for (const char symbol : description) {
    if (absl::ascii_islower(symbol)) {
      cells += symbol - 'a' + 1;
    } else if (symbol >= '1' && symbol <= '9') {
      islands.push_back({size.cell(cells++), symbol - '0'});
    } else {
      fail("the game ID has a character that is neither an island from 1 to 8 nor a run of water");
    }
    if (cells > size.area())
      fail("the game ID has more than the ", size.area(), " cells of its grid");
  }
  if (cells < size.area())
    fail("the game ID has ", cells, " of its grid's ", size.area(), " cells");
  return islands;
}

void check_fits_game_id(const Chart& chart) {
  const Clues& clues = chart.clues;
  if (std::min(clues.size.rows, clues.size.cols) < kSmallestBridgesSide ||
      clues.islands.size() < 2) {
    fail("a Bridges ID needs a grid of 3x3 or more, and two islands");
  }
  if (const auto pair = chart.touching_pair()) {
    fail("a Bridges ID cannot hold islands that touch, as at ", chart.pair_name(*pair));
  }
  const auto hidden = std::ranges::find(clues.islands, kUnnumbered, &Island::number);
  if (hidden != clues.islands.end()) {
    fail("a Bridges ID cannot hold an unnumbered island, as at ", cell_name(hidden->cell));
  }
}

}  // namespace

PuzzlePtr read_game_id(Lines& lines) {
  const std::optional<GameId> id = parse_game_id(lines.peek()->text);
  if (!id || id->game != GameId::Game::kBridges) return nullptr;
  lines.take();
  const Size size = read_params(id->params);
  return make_puzzle(checked_clues(size, read_description(id->description, size)));
}

std::string write_game_id(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const Chart& chart = chart_of(puzzle);
  check_fits_game_id(chart);
  const Size size = chart.clues.size;
  std::string id = cat(size.cols, 'x', size.rows, "m2:");
  int written = 0;
  for (const Island& island : chart.clues.islands) {
    id += cat(empty_run_letters(size.index(island.cell) - written), island.number);
    written = size.index(island.cell) + 1;
  }
  return cat(id, empty_run_letters(size.area() - written), '\n');
}

PuzzlePtr read_url(Lines& lines) {
  const auto url = puzzlink::take_url(lines, {"hashi", "hashikake", "bridges"}, kMaxSide);
  if (!url) return nullptr;
  const std::vector<int> cells = puzzlink::read_numbers(*url);
  std::vector<Island> islands;
  for (int index = 0; index < url->size.area(); ++index) {
    const Cell cell = url->size.cell(index);
    if (cells[index] == puzzlink::kEmpty) continue;
    if (cells[index] == 0) fail("the 0 at ", cell_name(cell), " is too low for an island");
    islands.push_back({cell, cells[index] == puzzlink::kUnknown ? kUnnumbered : cells[index]});
  }
  return make_puzzle(checked_clues(url->size, std::move(islands)));
}

std::string write_url(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const Clues& clues = chart_of(puzzle).clues;
  std::vector<int> cells(clues.size.area(), puzzlink::kEmpty);
  for (const Island& island : clues.islands) {
    cells[clues.size.index(island.cell)] =
        island.number == kUnnumbered ? puzzlink::kUnknown : island.number;
  }
  return puzzlink::write_url("hashi", {clues.size, puzzlink::write_numbers(cells)});
}

}  // namespace gridsmith::internal::hashi
