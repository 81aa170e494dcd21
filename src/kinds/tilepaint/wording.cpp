#include "kinds/tilepaint/wording.h"

#include <algorithm>

#include "core/text.h"

namespace gridsmith::internal::tilepaint {

std::string tile_place(const Tiling& tiling, int tile) {
  return cell_name(tiling.size().cell(tiling.cells(tile).front()));
}

std::string need_clause(const Clues& clues, int line, const Board& board) {
  const int need = tally(clues, line, board.domains()).need;
  const std::string_view cell = need == *clues.sums[line] ? "painted cell" : "more painted cell";
  return cat(clues.tiling.line_name(line), " needs ",
             need == 0 ? cat("no ", cell, "s") : counted(need, cell));
}

std::string open_lengths(const Clues& clues, int line, const Board& board) {
  std::vector<int> lengths;
  for (const Part part : clues.tiling.parts(line)) {
    if (board[part.tile] == kOpen) lengths.push_back(part.length);
  }
  std::sort(lengths.begin(), lengths.end());
  std::vector<std::string> words(lengths.size());
  std::transform(lengths.begin(), lengths.end(), words.begin(), [](int n) { return cat(n); });
  return listed(words);
}

std::vector<int> open_tiles(const Clues& clues, std::initializer_list<int> lines,
                            const Board& board) {
  std::vector<int> tiles;
  for (const int line : lines) {
    for (const Part part : clues.tiling.parts(line)) {
      if (board[part.tile] == kOpen) tiles.push_back(part.tile);
    }
  }
  std::sort(tiles.begin(), tiles.end());
  tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
  return tiles;
}

std::string last_move_clause(const Tiling& tiling, const Board& board) {
  std::vector<std::string> clauses;
  for (const Mask value : {kPainted, kBlank}) {
    std::vector<int> tiles;
    for (const Change change : board.changes(board.moves().back())) {
      if (change.removed != value) tiles.push_back(change.variable);
    }
    if (tiles.empty()) continue;
    std::sort(tiles.begin(), tiles.end());
    std::vector<std::string> places;
    places.reserve(tiles.size());
    for (const int tile : tiles) places.push_back(tile_place(tiling, tile));
    const bool one = tiles.size() == 1;
    clauses.push_back(cat(one ? "the tile at " : "the tiles at ", listed(places),
                          one ? " is " : " are ", value == kPainted ? "painted" : "blank"));
  }
  return clauses.size() == 2 ? cat(clauses[0], ", and ", clauses[1]) : clauses[0];
}

}  // namespace gridsmith::internal::tilepaint
