#include <limits>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/text.h"
#include "kinds/tilepaint/puzzle.h"

namespace gridsmith::internal::tilepaint {
namespace {

void read_json_sums(const Json& record, std::string_view name, int count,
                    std::vector<LineSum>& sums) {
  for (const Json* sum : json::array(json::field(record, name), name, count)) {
    sums.push_back(json::clue(*sum, name, 0, kMaxSide));
  }
}

void write_json_sums(JsonWriter& out, std::string_view name, std::span<const LineSum> sums) {
  json::write_key(out, name);
  out.StartArray();
  for (const LineSum sum : sums) json::write_clue(out, sum);
  out.EndArray();
}

}  // namespace

PuzzlePtr TilePuzzle::read_json(const Json& record) {
  const Size size = {json::integer_field(record, "rows", 1, kMaxSide),
                     json::integer_field(record, "cols", 1, kMaxSide)};
  std::vector<int> numbers =
      json::grid(json::field(record, "tiles"), "tiles", size, std::numeric_limits<int>::min(),
                 std::numeric_limits<int>::max());
  Clues clues = {Tiling(size, numbers), {}};
  read_json_sums(record, "row_sums", size.rows, clues.sums);
  read_json_sums(record, "col_sums", size.cols, clues.sums);
  return std::make_shared<TilePuzzle>(std::move(clues), std::move(numbers));
}

void TilePuzzle::write_json(JsonWriter& out) const {
  json::write_field(out, "rows", size().rows);
  json::write_field(out, "cols", size().cols);
  json::write_key(out, "tiles");
  json::write_rows(out, numbers_.empty() ? clues_.tiling.tiles() : numbers_, size().cols);
  write_json_sums(out, "row_sums", std::span(clues_.sums).first(size().rows));
  write_json_sums(out, "col_sums", std::span(clues_.sums).last(size().cols));
}

void TilePuzzle::write_solution(JsonWriter& out, const Solution& solution) const {
  std::vector<int> cells;
  for (const int tile : clues_.tiling.tiles()) cells.push_back(solution[tile]);
  json::write_rows(out, cells, size().cols);
}

Solution TilePuzzle::read_solution(const Json& answer) const {
  const std::vector<int> cells = json::grid(answer, "solution", size(), 0, 1);
  Solution solution;
  for (int tile = 0; tile < clues_.tiling.tile_count(); ++tile) {
    const int first = clues_.tiling.cells(tile).front();
    for (const int cell : clues_.tiling.cells(tile)) {
      if (cells[cell] == cells[first]) continue;
      fail(logic_.name(tile), " must be wholly painted or wholly blank, but ",
           cell_name(size().cell(cell)), " differs from ", cell_name(size().cell(first)));
    }
    solution.push_back(cells[first]);
  }
  return solution;
}

}  // namespace gridsmith::internal::tilepaint
