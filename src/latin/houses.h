#pragma once

#include <span>
#include <string>
#include <vector>

#include "latin/cell_set.h"

namespace gridsmith::internal::latin {

/// The groups of cells that hold each digit once: the rows, then the columns, then any boxes.
class Houses {
 public:
  /// A box of {0, 0} means none. The result lives as long as the program.
  static const Houses& of(int side, Size box = {});

  int side() const { return side_; }
  Size size() const { return {side_, side_}; }
  int area() const { return side_ * side_; }
  Size box() const { return box_; }
  Mask all_digits() const { return first_bits(side_); }

  int count() const { return per_cell_ * side_; }
  int line_count() const { return 2 * side_; }
  std::span<const uint8_t> cells(int house) const { return row(cells_, house, side_); }
  /// Its row, its column, and its box if there are boxes.
  std::span<const int> of_cell(int cell) const { return row(of_cell_, cell, per_cell_); }

  /// The other cells of a cell's houses.
  std::span<const uint8_t> peers(int cell) const { return row(peers_, cell, peer_count_); }
  const CellSet& peer_set(int cell) const { return peer_sets_[cell]; }

  /// "row 3", "column 1", "box 9".
  std::string name(int house) const;
  std::string name_of_cell(int cell) const { return cell_name(size().cell(cell)); }
  /// "r1c1, r1c2 and r1c5".
  std::string names_of_cells(std::span<const int> cells) const;

  /// The cells of `house` at the given places in it.
  std::vector<int> cells_at(int house, unsigned places) const;
  std::vector<int> all_cells(int house) const { return cells_at(house, all_digits()); }

 private:
  Houses(int side, Size box);

  template <class T>
  static std::span<const T> row(const std::vector<T>& table, int index, int width) {
    return {table.data() + index * width, static_cast<size_t>(width)};
  }

  int side_;
  Size box_;
  int per_cell_;
  int peer_count_ = 0;
  std::vector<uint8_t> cells_;
  std::vector<int> of_cell_;
  std::vector<uint8_t> peers_;
  std::vector<CellSet> peer_sets_;
};

/// "2, 5 and 7" for the values 1, 4 and 6.
std::string digit_names(unsigned values, std::string_view last = "and");

/// "r5c5 is not 3: it sees r1c5 and r5c1", where one of the `seen` cells is sure to hold `value`.
std::string denial(const Houses& houses, const CellSet& victims, int value,
                   std::span<const int> seen);

}  // namespace gridsmith::internal::latin
