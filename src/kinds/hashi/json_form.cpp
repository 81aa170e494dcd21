#include <algorithm>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "kinds/hashi/forms.h"
#include "kinds/hashi/puzzle.h"

namespace gridsmith::internal::hashi {
namespace {

Cell read_cell(const Json& row, const Json& col, const std::string& owner, Size size) {
  return {json::integer(row, cat(owner, "'s row"), 0, size.rows - 1),
          json::integer(col, cat(owner, "'s column"), 0, size.cols - 1)};
}

int pair_between(const Chart& chart, Cell from, Cell to) {
  const auto& islands = chart.clues.islands;
  const auto found = std::ranges::lower_bound(islands, from, {}, &Island::cell);
  if (found != islands.end() && found->cell == from) {
    const int island = static_cast<int>(found - islands.begin());
    for (const int pair : chart.network.pairs_of(island)) {
      if (chart.cell(chart.network.far_end(pair, island)) == to) return pair;
    }
  }
  fail("a bridge must join two islands that face each other, which ", cell_name(from), " and ",
       cell_name(to), " are not");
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

Solution read_bridges(const Json& answer, const Chart& chart) {
  Solution solution(chart.network.pair_count());
  for (const Json* entry : json::array(answer, "solution")) {
    const auto parts = json::array(*entry, "a bridge", 5);
    const Cell from = read_cell(*parts[0], *parts[1], "a bridge", chart.clues.size);
    const Cell to = read_cell(*parts[2], *parts[3], "a bridge", chart.clues.size);
    const int pair = pair_between(chart, from, to);
    solution[pair] +=
        json::integer(*parts[4], cat("the bridges at ", chart.pair_name(pair)), 0, kMaxBridges);
    if (solution[pair] > kMaxBridges) {
      fail("at most two bridges may join ", chart.pair_name(pair));
    }
  }
  return solution;
}

void write_bridges(JsonWriter& out, const Chart& chart, const Solution& solution) {
  out.StartArray();
  for (int pair = 0; pair < chart.network.pair_count(); ++pair) {
    if (solution[pair] == 0) continue;
    const Cell from = chart.cell(chart.network.ends(pair)[0]);
    const Cell to = chart.cell(chart.network.ends(pair)[1]);
    json::write_integers(out,
                         std::array<int, 5>{from.row, from.col, to.row, to.col, solution[pair]});
  }
  out.EndArray();
}

}  // namespace gridsmith::internal::hashi
