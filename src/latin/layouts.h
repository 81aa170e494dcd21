#pragma once

#include <algorithm>
#include <type_traits>

#include "core/mask.h"
#include "core/vector.h"
#include "latin/shape.h"

namespace gridsmith::internal::latin {

// How a grid of candidate masks lies in vectors. A layout moves values between lanes; what they
// mean is the business of waves.h. Loads and stores may overrun the grid by a vector.

/// Calls visit(i) for i from 0 up to `count`; with no loop if that is a constant, so that the
/// vectors can stay in registers.
template <class Count, class Visit>
void repeat(Count count, const Visit& visit) {
  if constexpr (std::is_same_v<Count, int>) {
    for (int i = 0; i < count; ++i) visit(i);
  } else {
    [&]<int... kIndex>(std::integer_sequence<int, kIndex...>) { (visit(kIndex), ...); }
    (std::make_integer_sequence<int, Count::value>());
  }
}

template <int kValue>
using Constant = std::integral_constant<int, kValue>;

/// A row to a vector, a cell to a 16-bit lane. `Side` is int or a Constant.
template <class Side>
struct WideLayout {
  using Vector = Words;
  static constexpr int kMaxVectors = kMaxSide;

  static constexpr bool kHasBoxes = false;

  Side side;

  Side vectors() const { return side; }
  static int byte_of(Cell cell) { return 32 * cell.row + 2 * cell.col; }

  Vector cells(int /*index*/) const {
    constexpr Words kLane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return view_as<Words>(kLane < broadcast<Words>(side));
  }
  Vector read(const Mask* grid, int index) const { return load<Words>(grid + index * side); }
  void write(Vector row, Mask* grid, int index) const { store(row, grid + index * side); }

  static Vector from_left(Vector v) {
    return __builtin_shufflevector(v, v, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14);
  }
  static Vector from_right(Vector v) {
    return __builtin_shufflevector(v, v, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0);
  }
  static Vector from_above(Vector previous, Vector /*own*/) { return previous; }
  static Vector from_below(Vector /*own*/, Vector next) { return next; }

  /// Each spreads a tally over a wider group of lanes: first four, then the rest of the row.
  template <class Tally>
  static Tally over_four(Tally tally) {
    return tally.template spread<2>().template spread<4>();
  }
  template <class Tally>
  static Tally over_row(Tally of_four) {
    return of_four.template spread<8>().template spread<16>();
  }
  template <class Tally>
  static Tally over_column(Tally of_vectors) {
    return of_vectors;
  }
};

/// As wide, but each box's part of a row has four lanes to itself.
template <class Side, class BoxSide>
struct BoxedLayout : WideLayout<Side> {
  using Vector = Words;
  using WideLayout<Side>::side;
  static constexpr bool kHasBoxes = true;

  BoxSide box_rows;
  BoxSide box_cols;

  Vector cells(int /*index*/) const {
    constexpr Words kPlace = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
    constexpr Words kBox = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    return view_as<Words>((kPlace < broadcast<Words>(box_cols)) &
                          (kBox < broadcast<Words>(box_rows)));
  }
  Vector read(const Mask* grid, int index) const {
    const auto part = [&](int i) { return load<uint64_t>(grid + index * side + i * box_cols); };
    return view_as<Words>(Quads{part(0), part(1), part(2), part(3)});
  }
  void write(Vector row, Mask* grid, int index) const {
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) store(view_as<Quads>(row)[i], grid + index * side + i * box_cols);
  }
};

/// Four rows to a vector, a cell to a byte, for sides up to eight.
struct NarrowLayout {
  using Vector = Bytes;
  using Half = uint8_t __attribute__((vector_size(16)));
  using Row = uint16_t __attribute__((vector_size(16)));
  static constexpr int kMaxVectors = 2;
  static constexpr bool kHasBoxes = false;

  int side;

  static Constant<2> vectors() { return {}; }
  static int byte_of(Cell cell) { return 8 * cell.row + cell.col; }

  Vector cells(int index) const {
    constexpr Bytes kRow = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1,
                            2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3};
    constexpr Bytes kColumn = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7,
                               0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7};
    const auto limit = broadcast<Bytes>(side);
    return view_as<Bytes>((kRow + broadcast<Bytes>(4 * index) < limit) & (kColumn < limit));
  }
  Vector read(const Mask* grid, int index) const {
    const auto two_rows = [&](int row, int other) {
      const auto first = load<Row>(grid + std::min(row, side) * side);
      const auto second = load<Row>(grid + std::min(other, side) * side);
      return view_as<Bytes>(__builtin_shufflevector(first, second, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
                                                    11, 12, 13, 14, 15));
    };
    return __builtin_shufflevector(two_rows(4 * index, 4 * index + 1),
                                   two_rows(4 * index + 2, 4 * index + 3), 0, 2, 4, 6, 8, 10, 12,
                                   14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44,
                                   46, 48, 50, 52, 54, 56, 58, 60, 62);
  }
  void write(Vector rows, Mask* grid, int index) const {
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const auto row = view_as<Half>(__builtin_shufflevector(view_as<Quads>(rows), Quads{}, 0, 4));
      store(__builtin_shufflevector(row, Half{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7,
                                    23),
            grid + std::min(4 * index + i, side) * side);
      rows = from_below(rows, rows);
    }
  }

  static Vector from_left(Vector v) { return view_as<Bytes>(view_as<Quads>(v) << 8); }
  static Vector from_right(Vector v) { return view_as<Bytes>(view_as<Quads>(v) >> 8); }
  static Vector from_above(Vector previous, Vector own) {
    return view_as<Bytes>(
        __builtin_shufflevector(view_as<Quads>(previous), view_as<Quads>(own), 3, 4, 5, 6));
  }
  static Vector from_below(Vector own, Vector next) {
    return view_as<Bytes>(
        __builtin_shufflevector(view_as<Quads>(own), view_as<Quads>(next), 1, 2, 3, 4));
  }

  template <class Tally>
  static Tally over_four(Tally tally) {
    return tally.template spread<1>().template spread<2>();
  }
  template <class Tally>
  static Tally over_row(Tally of_four) {
    return of_four.template spread<4>();
  }
  template <class Tally>
  static Tally over_column(Tally of_vectors) {
    return of_vectors.template spread<8>().template spread<16>();
  }
};

}  // namespace gridsmith::internal::latin
