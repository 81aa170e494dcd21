#include "conformance/images.h"

#include <map>

#include <rapidjson/document.h>

#include "puzzle/kind.h"
#include "support/reading.h"

namespace gridsmith::internal::testing {
namespace {

/// Rewrites the members of a record for one symmetry.
struct Turn {
  Symmetry symmetry;
  Size size;

  /// The row and column at `place[at]`, of a grid whose first `margin` lines stay where they are.
  void cell(Json& place, unsigned at, int margin = 0) const {
    const Cell moved =
        symmetry.apply({place[at].GetInt() - margin, place[at + 1].GetInt() - margin},
                       {size.rows - margin, size.cols - margin});
    place[at] = moved.row + margin;
    place[at + 1] = moved.col + margin;
  }

  void grid(rapidjson::Document& record, const char* name) const {
    const Size turned = symmetry.apply(size);
    Json rows(rapidjson::kArrayType);
    for (int row = 0; row < turned.rows; ++row) {
      rows.PushBack(Json(rapidjson::kArrayType), record.GetAllocator());
      for (int col = 0; col < turned.cols; ++col) rows[row].PushBack(0, record.GetAllocator());
    }
    for (int index = 0; index < size.area(); ++index) {
      const Cell from = size.cell(index);
      const Cell to = symmetry.apply(from, size);
      rows[to.row][to.col] = record[name][from.row][from.col].GetInt();
    }
    record[name].Swap(rows);
  }

  void exchange(Json& across, Json& down) const {
    if (symmetry.transpose) across.Swap(down);
  }
};

void reverse_list(Json& list) {
  for (unsigned i = 0; i < list.Size() / 2; ++i) list[i].Swap(list[list.Size() - 1 - i]);
}

template <class Rename>
void rename_numbers(Json& grid, const Rename& rename) {
  for (Json& row : grid.GetArray()) {
    for (Json& number : row.GetArray()) number = rename(number.GetInt());
  }
}

// With `restated`, each also says the same thing in other numbers or in another order.

void turn_futoshiki(rapidjson::Document& record, const Turn& turn, bool restated) {
  turn.grid(record, "givens");
  for (Json& sign : record["less"].GetArray()) {
    turn.cell(sign, 0);
    turn.cell(sign, 2);
    if (!restated) continue;
    sign[0].Swap(sign[2]);
    sign[1].Swap(sign[3]);
  }
  if (!restated) return;
  rename_numbers(record["givens"], [&](int v) { return v == 0 ? 0 : turn.size.rows + 1 - v; });
}

void turn_sudoku(rapidjson::Document& record, const Turn& turn, bool restated) {
  turn.grid(record, "givens");
  if (record.HasMember("box")) turn.exchange(record["box"][0], record["box"][1]);
  if (!restated) return;
  const std::vector<int> names = Random(1).permutation(turn.size.rows);
  rename_numbers(record["givens"], [&](int v) { return v == 0 ? 0 : names[v - 1] + 1; });
}

void turn_jigsaw(rapidjson::Document& record, const Turn& turn, bool restated) {
  turn_sudoku(record, turn, restated);
  turn.grid(record, "regions");
  if (restated) rename_numbers(record["regions"], [](int region) { return 50 - 2 * region; });
}

void turn_cages(rapidjson::Document& record, const Turn& turn, bool restated) {
  turn_sudoku(record, turn, /*restated=*/false);
  for (Json& cage : record["cages"].GetArray()) {
    for (Json& cell : cage["cells"].GetArray()) turn.cell(cell, 0);
    if (restated) reverse_list(cage["cells"]);
  }
  if (restated) reverse_list(record["cages"]);
}

void turn_skyscrapers(rapidjson::Document& record, const Turn& turn, bool /*restated*/) {
  turn.grid(record, "givens");
  const auto flip = [&](const char* near, const char* far, const char* one, const char* other) {
    record[near].Swap(record[far]);
    reverse_list(record[one]);
    reverse_list(record[other]);
  };
  if (turn.symmetry.flip_rows) flip("top", "bottom", "left", "right");
  if (turn.symmetry.flip_cols) flip("left", "right", "top", "bottom");
  turn.exchange(record["top"], record["left"]);
  turn.exchange(record["bottom"], record["right"]);
}

void turn_kakuro(rapidjson::Document& record, const Turn& turn, bool restated) {
  turn.exchange(record["rows"], record["cols"]);
  for (Json& run : record["runs"].GetArray()) {
    for (Json& cell : run["cells"].GetArray()) turn.cell(cell, 0, 1);
  }
  if (restated) reverse_list(record["runs"]);
}

void turn_hashi(rapidjson::Document& record, const Turn& turn, bool restated) {
  turn.exchange(record["rows"], record["cols"]);
  for (Json& island : record["islands"].GetArray()) turn.cell(island, 0);
  if (restated) reverse_list(record["islands"]);
}

void turn_tilepaint(rapidjson::Document& record, const Turn& turn, bool restated) {
  turn.exchange(record["rows"], record["cols"]);
  turn.grid(record, "tiles");
  if (turn.symmetry.flip_rows) reverse_list(record["row_sums"]);
  if (turn.symmetry.flip_cols) reverse_list(record["col_sums"]);
  turn.exchange(record["row_sums"], record["col_sums"]);
  if (restated) rename_numbers(record["tiles"], [](int tile) { return 500 - 2 * tile; });
}

}  // namespace

std::vector<PuzzlePtr> images_of(const PuzzlePtr& puzzle) {
  const std::map<std::string_view, void (*)(rapidjson::Document&, const Turn&, bool)> turners = {
      {"futoshiki", turn_futoshiki}, {"sudoku", turn_sudoku},           {"calcudoku", turn_cages},
      {"killer", turn_cages},        {"skyscrapers", turn_skyscrapers}, {"jigsaw", turn_jigsaw},
      {"diagonal", turn_sudoku},     {"kakuro", turn_kakuro},           {"hashi", turn_hashi},
      {"tilepaint", turn_tilepaint}};
  const std::string json = clues_json(puzzle);
  std::vector<PuzzlePtr> images;
  for (const Symmetry symmetry : kSymmetries) {
    for (const bool restated : {false, true}) {
      rapidjson::Document record;
      record.Parse(json.c_str());
      turners.at(puzzle->kind().name)(record, {symmetry, puzzle->size()}, restated);
      images.push_back(puzzle->kind().read_json(record));
    }
  }
  return images;
}

}  // namespace gridsmith::internal::testing
