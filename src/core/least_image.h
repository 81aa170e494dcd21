#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/grid.h"

namespace gridsmith::internal {

/// The least, byte by byte, of the images that it is offered, which are equally long. That is one
/// name for a grid however it is turned.
class LeastImage {
 public:
  /// Calls `write(symmetry)` for each of the eight, to `put` the bytes of that image.
  template <class Write>
  void offer_all(const Write& write) {
    for (const Symmetry symmetry : kSymmetries) {
      length_ = 0;
      write(symmetry);
    }
  }

  /// False once the image cannot be the least, when `write` must return. Most lose early.
  bool put(int byte) {
    if (length_ == bytes_.size()) [[unlikely]]
      bytes_.resize(2 * length_ + 64);
    const int rival = length_ < least_length_ ? static_cast<uint8_t>(bytes_[length_]) : 256;
    if (byte > rival) return false;
    bytes_[length_++] = static_cast<char>(byte);
    least_length_ = byte < rival ? length_ : least_length_;
    return true;
  }

  /// Calls `put_cell(index)` for the cells of a grid, in the order in which its image has them.
  template <class PutCell>
  static bool put_cells(Size size, Symmetry symmetry, const PutCell& put_cell) {
    const Size turned = symmetry.apply(size);
    const int first = size.index(symmetry.source({0, 0}, size));
    const int down = size.index(symmetry.source({1, 0}, size)) - first;
    const int across = size.index(symmetry.source({0, 1}, size)) - first;
    for (int row = 0; row < turned.rows; ++row) {
      for (int col = 0; col < turned.cols; ++col) {
        if (!put_cell(first + row * down + col * across)) return false;
      }
    }
    return true;
  }

  std::string take() {
    bytes_.resize(least_length_);
    return std::move(bytes_);
  }

 private:
  std::string bytes_;
  /// How many of them the least image has so far, and how many the one that is being put.
  size_t least_length_ = 0;
  size_t length_ = 0;
};

/// Gives digits from 1 to 16 new names in the order in which they first come. 0 stays 0.
class Renaming {
 public:
  int operator()(int digit) {
    if (digit != 0 && names_[digit] == 0) names_[digit] = ++used_;
    return names_[digit];
  }

 private:
  std::array<uint8_t, 17> names_{};
  int used_ = 0;
};

}  // namespace gridsmith::internal
