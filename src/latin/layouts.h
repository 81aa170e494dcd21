// How a grid of candidate masks lies in vectors. A layout moves values between lanes; what they
// mean is the business of SinglesWaves. Loads and stores may overrun the grid by kOverrun cells.
//
// Read once for each width of vector: see core/vector.h.
#if defined(GRIDSMITH_LATIN_LAYOUTS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDSMITH_LATIN_LAYOUTS_H
#undef GRIDSMITH_LATIN_LAYOUTS_H
#else
#define GRIDSMITH_LATIN_LAYOUTS_H
#endif

#include <cstring>

#include "core/lanes.h"
#include "latin/houses.h"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::internal::latin::HWY_NAMESPACE {

using namespace internal::HWY_NAMESPACE;

/// The digits that a group of cells holds at least once, and at least twice.
template <class Vector>
struct Seen {
  Vector once;
  Vector twice;

  Seen operator+(const Seen& other) const {
    return {once | other.once, twice | other.twice | (once & other.once)};
  }
  /// Takes in the neighbouring group of `kBytes` bytes.
  template <int kBytes>
  Seen spread() const {
    return *this + Seen{once.template swapped<kBytes>(), twice.template swapped<kBytes>()};
  }
};

/// All ones in the lanes whose `numbers` are below `limit`. Both must be below 128.
template <class Vector>
Vector where_below(Vector numbers, int limit) {
  return ~where_zero((numbers - limit) & 128);
}

/// A row to a vector, a cell to a 16-bit lane. `Side` is int or a Constant. For side 9:
///
///     vector 0:  r1c1 r1c2 ... r1c9  .  .  .  .  .  .  .
///     vector 1:  r2c1 r2c2 ... r2c9  .  .  .  .  .  .  .
template <class Side>
struct WideLayout {
  using Vector = Words;
  using Count = Seen<Vector>;
  static constexpr int kMaxVectors = kMaxSide;
  static constexpr bool kHasBoxes = false;

  Side side;

  static constexpr int column_of(int lane) { return lane; }

  Side vectors() const { return side; }
  /// The lanes of a vector that are in use.
  Vector cells() const { return where_below(Vector::table<column_of>(), side); }
  Vector read(const Mask* grid, int index) const { return Vector::load(grid + index * side); }
  void write(Vector row, Mask* grid, int index) const { row.store(grid + index * side); }

  // What would come from beyond the edge must be 0.
  static Vector from_left(Vector v) { return v.rotated<2>(); }
  static Vector from_right(Vector v) { return v.rotated<-2>(); }
  static Vector from_above(Vector previous, Vector /*own*/) { return previous; }
  static Vector from_below(Vector /*own*/, Vector next) { return next; }

  /// Each spreads a count over a wider group of lanes: a part of the row, and then all of it.
  static Count over_part(Count own) { return own.spread<16>().spread<8>(); }
  static Count over_row(Count of_part) { return of_part.spread<4>().spread<2>(); }
  static Count over_column(Count of_vectors) { return of_vectors; }
};

/// As wide, but each box's part of a row has four lanes to itself, so that two swaps of
/// neighbours take in a box's width and two more the row. For boxes of 3x3:
///
///     vector 0:  r1c1 r1c2 r1c3  . | r1c4 r1c5 r1c6  . | r1c7 r1c8 r1c9  . |  .  .  .  .
template <class Side, class BoxSide>
struct BoxedLayout : WideLayout<Side> {
  using Vector = Words;
  using Count = Seen<Vector>;
  using WideLayout<Side>::side;
  static constexpr bool kHasBoxes = true;

  BoxSide box_rows;
  BoxSide box_cols;

  static constexpr int box_of(int lane) { return lane / 4; }
  static constexpr int place_of(int lane) { return lane % 4; }

  BoxSide bands() const { return box_cols; }
  BoxSide vectors_of_band() const { return box_rows; }
  Vector cells() const {
    return where_below(Vector::table<place_of>(), box_cols) &
           where_below(Vector::table<box_of>(), box_rows);
  }
  Vector read(const Mask* grid, int index) const {
    return Vector::of_pieces([&](int box) {
      return hn::LoadU(hn::Full64<Mask>(), grid + index * side + box * box_cols);
    });
  }
  void write(Vector row, Mask* grid, int index) const {
    std::array<Mask, Vector::kCount> lanes;
    row.store(lanes.data());
    repeat(box_rows, [&](int box) {
      std::memcpy(grid + index * side + box * box_cols, &lanes[4 * box], 4 * sizeof(Mask));
    });
  }

  static Count over_part(Count own) { return own.spread<2>().spread<4>(); }
  static Count over_row(Count of_part) { return of_part.spread<16>().spread<8>(); }
  static Count over_box(Count of_parts) { return of_parts; }
};

/// The whole grid in one vector, a cell to a byte, for sides up to eight. For side 5:
///
///     r1c1 ... r1c5 . . . | r2c1 ... r2c5 . . . | ... | r5c1 ... r5c5 . . . | . | . | .
struct NarrowLayout {
  using Vector = Lanes<uint8_t, 64>;
  using Count = Seen<Vector>;
  static constexpr int kLongestSide = 8;
  static constexpr int kMaxVectors = 1;
  static constexpr bool kHasBoxes = false;

  int side;

  static constexpr int outer_line_of(int lane) { return std::max(lane / 8, lane % 8); }

  static Constant<1> vectors() { return {}; }
  Vector cells() const { return where_below(Vector::table<outer_line_of>(), side); }
  Vector read(const Mask* grid, int /*index*/) const {
    return Vector::of_pieces([&](int row) {
      return hn::TruncateTo(hn::Full64<uint8_t>(),
                            hn::LoadU(hn::Full128<Mask>(), grid + row * side));
    });
  }
  void write(Vector rows, Mask* grid, int /*index*/) const {
    std::array<uint8_t, Vector::kCount> lanes;
    rows.store(lanes.data());
    const hn::Full128<Mask> wide;
    for (int row = 0, end = side; row < end; ++row) {
      hn::StoreU(hn::PromoteTo(wide, hn::LoadU(hn::Full64<uint8_t>(), &lanes[8 * row])), wide,
                 grid + row * end);
    }
  }

  static Vector from_left(Vector v) { return (v.as<uint64_t>() << 8).as<uint8_t>(); }
  static Vector from_right(Vector v) { return (v.as<uint64_t>() >> 8).as<uint8_t>(); }
  static Vector from_above(Vector /*previous*/, Vector own) { return own.rotated<8>(); }
  static Vector from_below(Vector own, Vector /*next*/) { return own.rotated<-8>(); }

  static Count over_part(Count own) { return own.spread<1>().spread<2>(); }
  static Count over_row(Count of_part) { return of_part.spread<4>(); }
  static Count over_column(Count own) { return own.spread<32>().spread<16>().spread<8>(); }
};

#if HWY_MAX_BYTES == 64

/// A 9x9 grid in three registers, a band to each, as it lies in memory. It takes AVX-512, which
/// can send a lane anywhere at one go. A lane's number has three digits in base 3: its row, its
/// box and its place in that. A count is spread over each in turn.
///
///     vector 0:  r1c1 ... r1c9 r2c1 ... r2c9 r3c1 ... r3c9  .  .  .  .  .
template <bool kBoxes>
struct NineLayout {
  using Vector = Lanes<Mask, 64>;
  using Count = Seen<Vector>;
  static constexpr int kMaxVectors = 3;
  static constexpr bool kHasBoxes = kBoxes;
  static constexpr int kBandCells = 27;

  Constant<9> side;

  static Constant<3> vectors() { return {}; }
  static Constant<3> bands() { return {}; }
  static Constant<1> vectors_of_band() { return {}; }
  static Vector cells() { return Vector::table<in_rows<0, 2>>(); }
  static Vector read(const Mask* grid, int index) {
    return Vector::load(grid + index * kBandCells);
  }
  static void write(Vector band, Mask* grid, int index) { band.store(grid + index * kBandCells); }

  static Vector from_left(Vector v) { return turned<9, 8>(v); }
  static Vector from_right(Vector v) { return turned<9, 1>(v); }
  static Vector from_above(Vector previous, Vector own) {
    const Vector last = Vector::table<in_rows<2, 2>>();
    return turned<27, 18>((previous & last) | (own & ~last));
  }
  static Vector from_below(Vector own, Vector next) {
    const Vector first = Vector::table<in_rows<0, 0>>();
    return turned<27, 9>((next & first) | (own & ~first));
  }

  static Count over_part(Count own) {
    return own + Count{turned<3, 1>(own.once), 0} + Count{turned<3, 2>(own.once), 0};
  }
  static Count over_row(Count of_part) { return over_three<3>(of_part); }
  static Count over_box(Count of_parts) { return over_three<9>(of_parts); }
  static Count over_column(Count of_vectors) { return over_three<9>(of_vectors); }

 private:
  template <int kFirst, int kLast>
  static constexpr int in_rows(int lane) {
    return lane / 9 >= kFirst && lane / 9 <= kLast ? 0xFFFF : 0;
  }
  template <int kGroup, int kBy>
  static constexpr int further_round(int lane) {
    return lane < kBandCells ? lane - lane % kGroup + (lane + kBy) % kGroup : lane;
  }

  /// In each group of lanes, each takes from the one `kBy` further round. Highway 1.0 lacks this
  /// for 16-bit lanes.
  template <int kGroup, int kBy>
  static Vector turned(Vector v) {
    const Vector sources = Vector::table<further_round<kGroup, kBy>>();
    v.parts[0].raw = _mm512_permutexvar_epi16(sources.parts[0].raw, v.parts[0].raw);
    return v;
  }

  template <int kStride>
  static Count over_three(Count own) {
    constexpr int kGroup = 3 * kStride;
    return own + Count{turned<kGroup, kStride>(own.once), turned<kGroup, kStride>(own.twice)} +
           Count{turned<kGroup, 2 * kStride>(own.once), turned<kGroup, 2 * kStride>(own.twice)};
  }
};

// The commonest sizes, which are worth their own unrolled code.
using NineByNine = NineLayout<false>;
using NineBoxes = NineLayout<true>;

#else

using NineByNine = WideLayout<Constant<9>>;
using NineBoxes = BoxedLayout<Constant<9>, Constant<3>>;

#endif

/// Returns `run(layout)` with the best layout for a grid of rows and columns alone.
template <class Run>
auto in_layout_of_lines(int side, const Run& run) {
  if (side <= NarrowLayout::kLongestSide) return run(NarrowLayout{side});
  return side == 9 ? run(NineByNine{}) : run(WideLayout<int>{side});
}

}  // namespace gridsmith::internal::latin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
