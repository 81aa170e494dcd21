#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/domains.h"
#include "core/grid.h"
#include "notation/walls.h"

namespace gridsmith::internal::tilepaint {

/// From a cell to the four that share a side with it.
inline constexpr std::array<Cell, 4> kSides = {{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

/// The cell beside `cell` on `side`, or -1 off the grid.
constexpr int beside(Size size, int cell, Cell side) {
  const Cell from = size.cell(cell);
  const Cell to = {from.row + side.row, from.col + side.col};
  return size.contains(to) ? size.index(to) : -1;
}

/// The same groups, numbered from 0 in reading order.
std::vector<int> renumbered(std::span<const int> groups);

/// The cells that one tile has in one line.
struct Part {
  int tile = 0;
  int length = 0;
};

/// A grid cut into tiles. Its lines are the rows and then the columns.
class Tiling {
 public:
  /// Cells with the same number in `groups` form a tile. Tiles are numbered in reading order.
  Tiling(Size size, std::span<const int> groups);

  Size size() const { return size_; }
  int tile_count() const { return static_cast<int>(cells_.size()); }
  int tile_at(int cell) const { return tile_at_[cell]; }
  std::span<const int> tiles() const { return tile_at_; }
  std::span<const int> cells(int tile) const { return cells_[tile]; }
  std::span<const int> lines(int tile) const { return lines_[tile]; }

  int line_count() const { return size_.rows + size_.cols; }
  bool is_row(int line) const { return line < size_.rows; }
  int length(int line) const { return is_row(line) ? size_.cols : size_.rows; }
  int cell_in(int line, int place) const {
    return size_.index(is_row(line) ? Cell{line, place} : Cell{place, line - size_.rows});
  }
  /// The row and the column of a cell.
  std::array<int, 2> lines_through(int cell) const {
    return {cell / size_.cols, size_.rows + cell % size_.cols};
  }
  std::span<const Part> parts(int line) const { return parts_[line]; }

  /// "row 3", "column 1".
  std::string line_name(int line) const;
  /// For each tile 0, or, if it is in several pieces, a number from 1 that tells them apart.
  std::vector<int> split_marks() const;

  /// Gives `cell` to another tile.
  void move(int cell, int tile);

 private:
  void attach(int cell, int tile);
  void detach(int cell);

  Size size_;
  std::vector<int> tile_at_;
  std::vector<std::vector<int>> cells_;
  std::vector<std::vector<int>> lines_;
  std::vector<std::vector<Part>> parts_;
};

inline constexpr int kMaxSide = 100;

/// Each tile is a variable with the values 0, blank, and 1, painted.
inline constexpr Mask kBlank = bit(0);
inline constexpr Mask kPainted = bit(1);
inline constexpr Mask kOpen = kBlank | kPainted;

/// How many cells of a line are painted; nothing if that is hidden.
using LineSum = std::optional<int>;

struct Clues {
  Tiling tiling;
  /// One for each line of the tiling.
  std::vector<LineSum> sums;
};

}  // namespace gridsmith::internal::tilepaint
