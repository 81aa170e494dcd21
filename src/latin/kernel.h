#pragma once

#include <algorithm>
#include <array>
#include <type_traits>

#include "core/domains.h"
#include "core/vector.h"
#include "engine/logic.h"
#include "latin/houses.h"

namespace gridsmith::internal::latin {

// How a grid of candidate masks lies in vectors. A layout moves values between lanes; what they
// mean is the business of SinglesWaves. Loads and stores may overrun the grid by a vector.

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

/// A row to a vector, a cell to a 16-bit lane. `Side` is int or a Constant. For side 9:
///
///     vector 0:  r1c1 r1c2 ... r1c9  .  .  .  .  .  .  .
///     vector 1:  r2c1 r2c2 ... r2c9  .  .  .  .  .  .  .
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

  /// Each spreads what is Seen over a wider group of lanes: first four, then the rest of the row.
  template <class Seen>
  static Seen over_four(Seen seen) {
    return seen.template spread<2>().template spread<4>();
  }
  template <class Seen>
  static Seen over_row(Seen of_four) {
    return of_four.template spread<8>().template spread<16>();
  }
  template <class Seen>
  static Seen over_column(Seen of_vectors) {
    return of_vectors;
  }
};

/// As wide, but each box's part of a row has four lanes to itself, so that two swaps of
/// neighbours take in a box's width and two more the row. For boxes of 3x3:
///
///     vector 0:  r1c1 r1c2 r1c3  . | r1c4 r1c5 r1c6  . | r1c7 r1c8 r1c9  . |  .  .  .  .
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

/// Four rows to a vector, a cell to a byte, for sides up to eight. A row is a 64-bit word, so a
/// shift moves it sideways. For side 5:
///
///     vector 0:  r1c1 ... r1c5 . . . | r2c1 ... r2c5 . . . | r3c1 ... | r4c1 ...
///     vector 1:  r5c1 ... r5c5 . . . | . . . . . . . .     | .        | .
struct NarrowLayout {
  using Vector = Bytes;
  using Half = uint8_t __attribute__((vector_size(16)));
  using Row = uint16_t __attribute__((vector_size(16)));
  static constexpr int kLongestSide = 8;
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

  template <class Seen>
  static Seen over_four(Seen seen) {
    return seen.template spread<1>().template spread<2>();
  }
  template <class Seen>
  static Seen over_row(Seen of_four) {
    return of_four.template spread<4>();
  }
  template <class Seen>
  static Seen over_column(Seen of_vectors) {
    return of_vectors.template spread<8>().template spread<16>();
  }
};

/// The digits that a group of cells holds at least once, and at least twice.
template <class Vector>
struct Seen {
  Vector once{};
  Vector twice{};

  Seen operator+(const Seen& other) const {
    return {once | other.once, twice | other.twice | (once & other.once)};
  }
  template <int kBytes>
  Seen spread() const {
    return *this + Seen{swap_neighbours<kBytes>(once), swap_neighbours<kBytes>(twice)};
  }
};

/// The vector twin of the singles. A wave treats all rows, columns and boxes at once, so the
/// number of waves does not depend on how the grid is turned.
template <class Layout>
class SinglesWaves {
 public:
  using Vector = typename Layout::Vector;
  using Vectors = std::array<Vector, Layout::kMaxVectors>;

  explicit SinglesWaves(Layout layout) : layout_(layout) {}

  /// Each wave starts with `family_wave(grid)`, which applies a family's easy techniques and
  /// returns the candidates that it removed, merged into one vector.
  template <class FamilyWave>
  Waves run(Domains& domains, int wave_limit, const FamilyWave& family_wave) {
    const size_t area = domains.size();
    domains.resize(area + kMaxSide);
    repeat(layout_.vectors(),
           [&](int i) { grid_[i] = layout_.read(domains.data(), i) & layout_.cells(i); });
    Waves waves = {Waves::End::kLimit, 0};
    while (waves.end == Waves::End::kLimit && waves.count < wave_limit) {
      ++waves.count;
      removed_ = family_wave(grid_);
      faults_ = Vector{};
      clear_placed_digits();
      place_hidden_singles();
      if (any_set(faults_)) {
        waves.end = Waves::End::kContradiction;
      } else if (!any_set(removed_)) {
        waves.end = Waves::End::kSettled;
      }
    }
    repeat(layout_.vectors(), [&](int i) { layout_.write(grid_[i], domains.data(), i); });
    domains.resize(area);
    return waves;
  }

 private:
  using Count = Seen<Vector>;

  /// Counts `digits(i)` over every house. Then calls `visit(i, marks)` for each vector, where a
  /// cell's marks are `mark(seen, cells)` merged over its houses.
  template <class Digits, class Mark, class Visit>
  void over_houses(const Digits& digits, const Mark& mark, const Visit& visit) {
    Vectors marks;
    Count columns;
    const auto count_row = [&](int i) {
      const Count own = {digits(i), Vector{}};
      const Count four = Layout::over_four(own);
      marks[i] = mark(Layout::over_row(four), layout_.cells(i));
      columns = columns + own;
      return four;
    };
    if constexpr (Layout::kHasBoxes) {
      repeat(layout_.box_cols, [&](int band) {
        const int first = band * layout_.box_rows;
        Count boxes;
        repeat(layout_.box_rows, [&](int i) { boxes = boxes + count_row(first + i); });
        const Vector of_boxes = mark(boxes, layout_.cells(0));
        repeat(layout_.box_rows, [&](int i) { marks[first + i] |= of_boxes; });
      });
    } else {
      repeat(layout_.vectors(), count_row);
    }
    const Vector of_columns = mark(Layout::over_column(columns), layout_.cells(0));
    repeat(layout_.vectors(), [&](int i) { visit(i, marks[i] | of_columns); });
  }

  static Vector where_decided(Vector cells) { return where_zero(cells & (cells - 1)); }

  void clear_placed_digits() {
    Vector* placed_in_house = placed_.data();
    over_houses(
        [&](int i) { return grid_[i] & where_decided(grid_[i]); },
        [&](const Count& house, Vector /*cells*/) { return *placed_in_house++ = house.once; },
        [&](int i, Vector placed) { remove(i, placed & ~where_decided(grid_[i])); });
  }

  void place_hidden_singles() {
    const Vector* placed_in_house = placed_.data();
    const auto all_digits = broadcast<Vector>(first_bits(layout_.side));
    over_houses([&](int i) { return grid_[i]; },
                [&](const Count& house, Vector cells) {
                  // A placed digit has just been cleared from the rest, so it is there twice only
                  // if placed twice.
                  faults_ |=
                      ((house.once ^ all_digits) & cells) | (house.twice & *placed_in_house++);
                  return house.once & ~house.twice;
                },
                [&](int i, Vector with_one_place) {
                  const Vector forced = grid_[i] & with_one_place;
                  faults_ |= (forced & (forced - 1)) | (where_zero(grid_[i]) & layout_.cells(i));
                  remove(i, ~(forced | where_zero(forced)));
                });
  }

  void remove(int i, Vector digits) {
    removed_ |= grid_[i] & digits;
    grid_[i] &= ~digits;
  }

  Layout layout_;
  Vectors grid_;
  /// In the order in which over_houses marks them: rows, up to four bands of boxes, the columns.
  std::array<Vector, Layout::kMaxVectors + 5> placed_;
  Vector removed_;
  Vector faults_;
};

}  // namespace gridsmith::internal::latin
