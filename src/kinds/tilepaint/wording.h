#pragma once

#include <initializer_list>
#include <string>

#include "engine/board.h"
#include "kinds/tilepaint/clues.h"

namespace gridsmith::internal::tilepaint {

/// A tile goes by its first cell: "r2c3".
std::string tile_place(const Tiling& tiling, int tile);

/// "row 3 needs 2 more painted cells".
std::string need_clause(const Clues& clues, int line, const Board& board);

/// The lengths of a line's open tiles, rising: "1, 2 and 2".
std::string open_lengths(const Clues& clues, int line, const Board& board);

/// The open tiles of `lines`, each once.
std::vector<int> open_tiles(const Clues& clues, std::initializer_list<int> lines,
                            const Board& board);

/// The move that `board` has just concluded: "the tile at r1c2 is painted, and the tiles at r1c4
/// and r2c1 are blank".
std::string last_move_clause(const Tiling& tiling, const Board& board);

}  // namespace gridsmith::internal::tilepaint
