// Tile Paint as JSON, and as a puzz.link URL.

#include <limits>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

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

// A URL lists the walls on the right of cells, then those below, the cells, and last the sums of
// the columns and of the rows.

constexpr Cell kRightSide = {0, 1};
constexpr Cell kLowerSide = {1, 0};
constexpr std::string_view kWallDigits = "0123456789abcdefghijklmnopqrstuv";
constexpr int kWallsPerDigit = 5;

/// For each cell, whether it has a wall on `side`.
std::vector<bool> take_walls(std::string_view& body, Size size, Cell side) {
  std::vector<bool> walls(size.area());
  for (int cell = 0, listed = 0, digit = 0; cell < size.area(); ++cell) {
    if (beside(size, cell, side) < 0) continue;
    if (listed % kWallsPerDigit == 0) digit = puzzlink::take_letter(body, kWallDigits, "wall");
    walls[cell] = has(digit, kWallsPerDigit - 1 - listed++ % kWallsPerDigit);
  }
  return walls;
}

std::string url_walls(const Tiling& tiling, Cell side) {
  std::string digits;
  for (int cell = 0, listed = 0; cell < tiling.size().area(); ++cell) {
    const int other = beside(tiling.size(), cell, side);
    if (other < 0) continue;
    const int place = listed++ % kWallsPerDigit;
    if (place == 0) digits += '\0';
    if (tiling.tile_at(cell) != tiling.tile_at(other))
      digits.back() |= bit(kWallsPerDigit - 1 - place);
  }
  for (char& digit : digits) digit = kWallDigits[digit];
  return digits;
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

PuzzlePtr read_puzzlink(const puzzlink::Url& url) {
  const Size size = url.size;
  std::vector<LineSum> sums(size.rows + size.cols);
  std::string_view body = url.body;
  if (body.empty())
    return std::make_shared<TilePuzzle>(Clues{Tiling(size, std::vector<int>(size.area())), sums});
  const std::vector<bool> right = take_walls(body, size, kRightSide);
  const std::vector<bool> lower = take_walls(body, size, kLowerSide);
  for (int cell = 0; cell < size.area();) {
    if (has_any(body.substr(0, 1), "0123456789abcdef.-+=")) {
      fail("clue cells inside the grid are not supported, and this Tile Paint has one at ",
           cell_name(size.cell(cell)));
    }
    cell += puzzlink::take_letter(body, puzzlink::kEmptyRuns, "cell") + 1;
    if (cell > size.area()) fail("the URL has more cells than a ", size_name(size), " grid");
  }
  for (size_t listed = 0; listed < sums.size(); ++listed) {
    const int sum = puzzlink::take_clue(body, "sum");
    if (sum != puzzlink::kUnknown) sums[(size.rows + listed) % sums.size()] = sum;
  }
  if (!body.empty()) fail("the URL goes on after its last sum");
  const auto joined = [&](int a, int b) { return b - a == size.cols ? !lower[a] : !right[a]; };
  return std::make_shared<TilePuzzle>(Clues{Tiling(size, regions(size, joined)), std::move(sums)});
}

std::string write_puzzlink(const Puzzle& puzzle, std::vector<std::string>& warnings) {
  const Clues& clues = static_cast<const TilePuzzle&>(puzzle).clues();
  const Size size = puzzle.size();
  const std::vector<int> marks = clues.tiling.split_marks();
  if (const auto split = std::find(marks.begin(), marks.end(), 1); split != marks.end()) {
    fail(puzzle.logic().name(static_cast<int>(split - marks.begin())),
         " is in several pieces, which a puzz.link URL cannot hold");
  }
  const auto col_sums = std::span(clues.sums).last(size.cols);
  if (std::any_of(col_sums.begin(), col_sums.end(), [](LineSum sum) { return sum >= 16; })) {
    warnings.emplace_back("puzz.link misreads a column sum of 16 or more, and this puzzle has one");
  }

  std::vector<int> numbers(size.area(), puzzlink::kEmpty);
  for (const auto sums : {col_sums, std::span(clues.sums).first(size.rows)}) {
    for (const LineSum sum : sums) numbers.push_back(sum.value_or(puzzlink::kUnknown));
  }
  const std::string walls =
      url_walls(clues.tiling, kRightSide) + url_walls(clues.tiling, kLowerSide);
  return puzzlink::write_url("tilepaint", {size, walls + puzzlink::write_numbers(numbers)});
}

}  // namespace gridsmith::internal::tilepaint
