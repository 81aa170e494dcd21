#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/domains.h"
#include "core/grid.h"

namespace gridsmith::internal::latin {

inline constexpr int kMaxSide = 16;
inline constexpr int kMaxCells = kMaxSide * kMaxSide;
/// How many cells past a grid's end the kernel may read and write.
inline constexpr int kOverrun = 24;
/// A row, a column, a block and two diagonals, and one to spare.
inline constexpr int kMaxHousesOfCell = 6;
inline constexpr int kMaxHouses = kMaxHousesOfCell * kMaxSide;

/// Throws an Error unless `side` is from 1 to `most`, which is the limit of `what`.
void check_side(int side, int most = kMaxSide, std::string_view what = "");

/// A digit for each cell, row by row, with 0 for an empty one.
using Givens = std::vector<uint8_t>;

/// A set of cells of a Latin grid.
class CellSet {
 public:
  /// Adds the members of `cells`, counted from `first`, which is a multiple of 32.
  void add_from(int first, uint32_t cells) {
    words_[first >> 6] |= uint64_t{cells} << (first & 63);
  }
  void add(int cell) { words_[cell >> 6] |= uint64_t{1} << (cell & 63); }
  void add_if(bool wanted, int cell) {
    words_[cell >> 6] |= static_cast<uint64_t>(wanted) << (cell & 63);
  }
  void toggle(int cell) { words_[cell >> 6] ^= uint64_t{1} << (cell & 63); }
  bool has(int cell) const { return ((words_[cell >> 6] >> (cell & 63)) & 1U) != 0; }
  int count() const {
    return std::popcount(words_[0]) + std::popcount(words_[1]) + std::popcount(words_[2]) +
           std::popcount(words_[3]);
  }
  bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

  CellSet operator&(CellSet other) const {
    for (size_t i = 0; i < kWords; ++i) other.words_[i] &= words_[i];
    return other;
  }
  CellSet operator-(CellSet other) const {
    for (size_t i = 0; i < kWords; ++i) other.words_[i] = words_[i] & ~other.words_[i];
    return other;
  }
  void operator|=(const CellSet& other) {
    for (size_t i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    // Most grids end within two words.
    const size_t words = (words_[2] | words_[3]) == 0 ? 2 : kWords;
    for (size_t i = 0; i < words; ++i) {
      for (const int offset : Bits(words_[i])) visit(static_cast<int>(64 * i) + offset);
    }
  }

 private:
  static constexpr size_t kWords = kMaxCells / 64;

  std::array<uint64_t, kWords> words_{};
};

/// Cells that must hold each digit once, other than a row or a column.
struct Region {
  /// The phrase "box" and the label "9" name box 9. Without a label, its first cell serves.
  std::string_view phrase;
  std::string label;
  std::vector<int> cells;
};

/// The boxes of that shape, in reading order; none for {0, 0}.
std::vector<Region> boxes(Size box);

/// The squarest box for a side, never taller than wide: 2x3 for 6. Throws an Error if there is
/// none.
Size usual_box(int side);

/// Calls `visit(neighbour)` for each cell that shares an edge with `cell`.
template <class Visit>
void for_each_neighbour(int cell, int side, const Visit& visit) {
  const int col = cell % side;
  if (cell >= side) visit(cell - side);
  if (col > 0) visit(cell - 1);
  if (col + 1 < side) visit(cell + 1);
  if (cell + side < side * side) visit(cell + side);
}

/// Whether the cells, which differ, hang together by their edges.
bool is_connected(std::span<const int> cells, int side);

/// The groups of cells that hold each digit once: the rows, then the columns, then any regions.
/// If the first `side` regions cut the grid into parts, they are its blocks, and are drawn
/// outlined. Further regions are drawn shaded.
class Houses {
 public:
  /// `box` is the blocks' shape if they are `boxes(box)`, for which there are quicker ways. Throws
  /// an Error for a side past kMaxSide, or a region of another size.
  Houses(int side, const std::vector<Region>& regions, Size box = {});
  /// With boxes or with no regions, made once.
  static std::shared_ptr<const Houses> of(int side, Size box = {});

  int side() const { return side_; }
  Size size() const { return {side_, side_}; }
  int area() const { return side_ * side_; }
  Mask all_digits() const { return first_bits(side_); }

  int count() const { return static_cast<int>(names_.size()); }
  int line_count() const { return 2 * side_; }
  bool has_regions() const { return count() > line_count(); }
  std::span<const uint8_t> cells(int house) const {
    return {&cells_[house * side_], static_cast<size_t>(side_)};
  }
  const CellSet& cell_set(int house) const { return cell_sets_[house]; }
  std::span<const uint8_t> houses_of(int cell) const {
    return {houses_of_[cell].houses.data(), houses_of_[cell].count};
  }
  /// The other cells of a cell's houses.
  std::span<const uint8_t> peers(int cell) const {
    return {peers_.data() + first_peer_[cell], peers_.data() + first_peer_[cell + 1]};
  }
  const CellSet& peer_set(int cell) const { return peer_sets_[cell]; }

  Size box() const { return box_; }
  bool has_only_boxes() const { return box_.area() > 0 && count() == 3 * side_; }
  /// Each cell's block, from 0; empty if there are none.
  std::span<const uint8_t> blocks() const { return blocks_; }
  Mask blocks_met(int line) const { return blocks_met_[line]; }

  /// "row 3", "column 1", "box 9".
  std::string name(int house) const;
  /// Of the rows, or the columns, from one house to another.
  std::string name_of_lines(int first, int last) const;
  std::string name_of_cell(int cell) const { return cell_name(size().cell(cell)); }
  /// "r1c1, r1c2 and r1c5".
  std::string names_of_cells(std::span<const int> cells) const;
  /// The cells of `house` at the given places in it.
  std::vector<int> cells_at(int house, unsigned places) const;
  std::vector<int> all_cells(int house) const { return cells_at(house, all_digits()); }

 private:
  struct HouseList {
    std::array<uint8_t, kMaxHousesOfCell> houses;
    uint8_t count = 0;
  };

  std::string name_of(std::string_view phrase, const std::string& label, int cell) const;
  void find_peers();
  void find_blocks();

  int side_;
  Size box_;
  std::vector<std::pair<std::string_view, std::string>> names_;
  std::vector<uint8_t> cells_;
  std::vector<CellSet> cell_sets_;
  std::vector<HouseList> houses_of_;
  std::vector<int> first_peer_;
  std::vector<uint8_t> peers_;
  std::vector<CellSet> peer_sets_;
  std::vector<uint8_t> blocks_;
  std::vector<Mask> blocks_met_;
};

/// Houses::of, which also throws an Error for a box one cell thin.
std::shared_ptr<const Houses> boxed_houses(Size box);

/// "2, 5 and 7" for the values 1, 4 and 6.
std::string digit_names(unsigned values, std::string_view last = "and");

/// "r5c5 is not 3: it sees r1c5 and r5c1", where one of the `seen` cells is sure to hold `value`.
std::string denial(const Houses& houses, const CellSet& victims, int value,
                   std::span<const int> seen);

}  // namespace gridsmith::internal::latin
