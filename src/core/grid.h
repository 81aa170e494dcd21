#pragma once

#include <array>
#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace gridsmith::internal {

struct Cell {
  int row = 0;
  int col = 0;

  auto operator<=>(const Cell&) const = default;
};

/// "r2c3", counting from 1.
std::string cell_name(Cell cell);

/// The shape of a grid whose cells are numbered row by row.
struct Size {
  int rows = 0;
  int cols = 0;

  constexpr int area() const { return rows * cols; }
  constexpr int index(Cell cell) const { return cell.row * cols + cell.col; }
  constexpr Cell cell(int index) const { return {index / cols, index % cols}; }
  constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  auto operator<=>(const Size&) const = default;
};

/// A number for each cell, row by row.
struct NumberGrid {
  explicit NumberGrid(Size grid_size) : size(grid_size), numbers(size.area()) {}
  int& operator[](Cell cell) { return numbers[size.index(cell)]; }
  /// Without its margins of zeros, such as a Kakuro's lines of sums, which do not turn with the
  /// rest.
  NumberGrid cropped() const;

  Size size;
  std::vector<int> numbers;
};

/// "10x12": rows, then columns.
std::string size_name(Size size);

/// Reads "9" or "10x12". Throws Error for anything else.
Size parse_size(std::string_view text);

/// One of the eight rotations and reflections: flips first, then the transposition.
struct Symmetry {
  bool flip_rows = false;
  bool flip_cols = false;
  bool transpose = false;

  constexpr Size apply(Size size) const { return transpose ? Size{size.cols, size.rows} : size; }

  /// Where `cell` of a grid of `size` lands.
  constexpr Cell apply(Cell cell, Size size) const {
    const int row = flip_rows ? size.rows - 1 - cell.row : cell.row;
    const int col = flip_cols ? size.cols - 1 - cell.col : cell.col;
    return transpose ? Cell{col, row} : Cell{row, col};
  }

  /// The cell of a grid of `size` that lands on `image`.
  constexpr Cell source(Cell image, Size size) const {
    const Cell flipped = transpose ? Cell{image.col, image.row} : image;
    return Symmetry{flip_rows, flip_cols}.apply(flipped, size);
  }
};

inline constexpr std::array<Symmetry, 8> kSymmetries = {{{false, false, false},
                                                         {false, true, false},
                                                         {true, false, false},
                                                         {true, true, false},
                                                         {false, false, true},
                                                         {false, true, true},
                                                         {true, false, true},
                                                         {true, true, true}}};

}  // namespace gridsmith::internal
