// Hashi as JSON, as an ID of Simon Tatham's Bridges, and as a puzz.link URL.

#include <map>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "kinds/hashi/puzzle.h"

namespace gridsmith::internal::hashi {
namespace {

Cell read_cell(const Json& row, const Json& col, const std::string& owner, Size size) {
  return {json::integer(row, cat(owner, "'s row"), 0, size.rows - 1),
          json::integer(col, cat(owner, "'s column"), 0, size.cols - 1)};
}

int pair_between(const Grid& grid, Cell from, Cell to) {
  const auto& islands = grid.clues.islands;
  const auto found = std::ranges::lower_bound(islands, from, {}, &Island::cell);
  if (found != islands.end() && found->cell == from) {
    const int island = static_cast<int>(found - islands.begin());
    for (const int pair : grid.network.pairs_of(island)) {
      if (grid.cell(grid.network.far_end(pair, island)) == to) return pair;
    }
  }
  fail("a bridge must join two islands that face each other, which ", cell_name(from), " and ",
       cell_name(to), " are not");
}

/// The pair, and its number of bridges.
std::pair<int, int> read_bridge(const Json& entry, const Grid& grid, int highest) {
  const auto parts = json::array(entry, "a bridge", 5);
  const Cell from = read_cell(*parts[0], *parts[1], "a bridge", grid.clues.size);
  const Cell to = read_cell(*parts[2], *parts[3], "a bridge", grid.clues.size);
  const int pair = pair_between(grid, from, to);
  return {pair, json::integer(*parts[4], cat("the bridges at ", grid.pair_name(pair)), 0, highest)};
}

Size read_params(std::string_view params) {
  const int width = take_number(params);
  Size size = {width, width};
  while (!params.empty()) {
    const char letter = params.front();
    params.remove_prefix(1);
    if (letter == 'L') fail("the game ID forbids loops, which is not a rule of Hashi");
    if (!is_any(letter, "xiemd")) {
      fail("the game ID has the unknown parameter '", letter, "'");
    }
    const int number = take_number(params);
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

/// Numbers as IDs and URLs list them: one for each cell, and `water` where there is no island.
PuzzlePtr puzzle_of_cells(Size size, std::span<const int> cells, int water) {
  std::vector<Island> islands;
  for (int index = 0; index < size.area(); ++index) {
    const int number = cells[index];
    if (number == water) continue;
    if (number == 0) fail("the 0 at ", cell_name(size.cell(index)), " is too low for an island");
    islands.push_back({size.cell(index), number == puzzlink::kUnknown ? kUnnumbered : number});
  }
  return make_puzzle(checked_clues(size, std::move(islands)));
}

std::vector<int> cells_of(const Clues& clues, int water) {
  std::vector<int> cells(clues.size.area(), water);
  for (const auto& [cell, number] : clues.islands) {
    cells[clues.size.index(cell)] = number == kUnnumbered ? puzzlink::kUnknown : number;
  }
  return cells;
}

}  // namespace

PuzzlePtr read_json(const Json& record) {
  const Size size = {json::integer_field(record, "rows", 1, kMaxSide),
                     json::integer_field(record, "cols", 1, kMaxSide)};
  std::vector<Island> islands;
  for (const Json* entry : json::array(json::field(record, "islands"), "islands")) {
    const auto parts = json::array(*entry, "an island", 3);
    const Cell cell = read_cell(*parts[0], *parts[1], "an island", size);
    const auto number = json::clue(*parts[2], "an island's number", 1, kMaxNumber);
    islands.push_back({cell, number.value_or(kUnnumbered)});
  }
  return make_puzzle(checked_clues(size, std::move(islands)));
}

void write_clues(JsonWriter& out, const Clues& clues) {
  json::write_field(out, "rows", clues.size.rows);
  json::write_field(out, "cols", clues.size.cols);
  json::write_key(out, "islands");
  out.StartArray();
  for (const Island& island : clues.islands) {
    out.StartArray();
    out.Int(island.cell.row);
    out.Int(island.cell.col);
    island.number == kUnnumbered ? out.Null() : out.Int(island.number);
    out.EndArray();
  }
  out.EndArray();
}

Entries read_drawn_bridges(const Json& list, const Grid& grid) {
  constexpr int kMostListed = 99;
  std::map<int, int> counts;
  for (const Json* entry : json::array(list, "the bridges")) {
    const auto [pair, count] = read_bridge(*entry, grid, kMostListed);
    counts[pair] += count;
  }
  Entries entries;
  for (const auto& [pair, count] : counts) entries.push_back(entered_bridges(pair, count));
  return entries;
}

Solution read_bridges(const Json& answer, const Grid& grid) {
  Solution solution(grid.network.pair_count());
  for (const Json* entry : json::array(answer, "solution")) {
    const auto [pair, count] = read_bridge(*entry, grid, kMaxBridges);
    solution[pair] += count;
    if (solution[pair] > kMaxBridges) {
      fail("at most two bridges may join ", grid.pair_name(pair));
    }
  }
  return solution;
}

void write_bridges(JsonWriter& out, const Grid& grid, const Solution& solution) {
  out.StartArray();
  for (int pair = 0; pair < grid.network.pair_count(); ++pair) {
    if (solution[pair] == 0) continue;
    const Cell from = grid.cell(grid.network.ends(pair)[0]);
    const Cell to = grid.cell(grid.network.ends(pair)[1]);
    json::write_integers(out,
                         std::array<int, 5>{from.row, from.col, to.row, to.col, solution[pair]});
  }
  out.EndArray();
}

PuzzlePtr read_game_id(const GameId& id) {
  const Size size = read_params(id.params);
  const std::vector<int> cells = read_id_cells(id, size.area());
  if (std::ssize(cells) < size.area())
    fail("the ID has ", cells.size(), " of its grid's ", size.area(), " cells");
  return puzzle_of_cells(size, cells, 0);
}

std::string write_game_id(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const Grid& grid = grid_of(puzzle);
  const Clues& clues = grid.clues;
  if (std::min(clues.size.rows, clues.size.cols) < 3 || clues.islands.size() < 2) {
    fail("a Bridges ID needs a grid of 3x3 or more, and two islands");
  }
  if (const auto pair = grid.touching_pair()) {
    fail("a Bridges ID cannot hold islands that touch, as at ", grid.pair_name(*pair));
  }
  const auto hidden = std::ranges::find(clues.islands, kUnnumbered, &Island::number);
  if (hidden != clues.islands.end()) {
    fail("a Bridges ID cannot hold an unnumbered island, as at ", cell_name(hidden->cell));
  }
  return cat(clues.size.cols, 'x', clues.size.rows,
             "m2:", write_id_cells(GameId::Game::kBridges, cells_of(clues, 0)), '\n');
}

PuzzlePtr read_url(const puzzlink::Url& url) {
  return puzzle_of_cells(url.size, puzzlink::read_numbers(url), puzzlink::kEmpty);
}

std::string write_url(const Puzzle& puzzle, std::vector<std::string>& /*warnings*/) {
  const std::vector<int> cells = cells_of(grid_of(puzzle).clues, puzzlink::kEmpty);
  return puzzlink::write_url("hashi", {puzzle.size(), puzzlink::write_numbers(cells)});
}

}  // namespace gridsmith::internal::hashi
