#pragma once

#include <array>

#include "core/vector.h"
#include "kinds/sudoku/bands.h"

// Propagation on the lanes of Bands. It is the search's own: no grade or proof rests on it.

namespace gridsmith::internal::sudoku::band {

using Grid = std::array<Longs, Bands::kVectors>;

inline constexpr uint32_t kRow = 0x1FF;
inline constexpr int kRowStride = 10;
constexpr uint32_t in_each_row(uint32_t bits) {
  return bits | bits << kRowStride | bits << 2 * kRowStride;
}
inline constexpr uint32_t kBand = in_each_row(kRow);
/// The lanes in use: three bands of two digits, but one digit in the last vector.
inline constexpr Longs kBothDigits = {kBand, kBand, kBand, 0, kBand, kBand, kBand, 0};
inline constexpr Longs kLastDigit = {kBand, kBand, kBand, 0, 0, 0, 0, 0};

/// All nine bits of each row that has any.
inline Longs occupied_rows(Longs places) {
  const Longs carries = (places + kBand) & in_each_row(kRow + 1);
  return carries - (carries >> 9);
}

inline Longs next_band(Longs lanes) {
  return __builtin_shufflevector(lanes, lanes, 1, 2, 0, 3, 5, 6, 4, 7);
}

/// A digit takes one of the three-cell segments in each row and each box of a band. So a segment
/// stays open only if the other two rows can be matched to the other two boxes.
inline Longs matched_in_band(Longs places) {
  constexpr uint32_t kSegments = in_each_row(0111);
  const Longs open = (places | places >> 1 | places >> 2) & kSegments;
  // Shifts leave stray bits between the segments' bits; the last mask clears them.
  const Longs next_box = open >> 3 | ((open << 6) & in_each_row(0100));
  const Longs previous_box = open << 3 | ((open >> 6) & in_each_row(0001));
  const auto next_row = [](Longs bits) { return bits >> kRowStride | bits << 2 * kRowStride; };
  const Longs crossed = ((next_box & next_row(previous_box & kSegments)) |
                         (previous_box & next_row(next_box & kSegments))) &
                        kSegments;
  const Longs matched = next_row(crossed) & kSegments;
  return places & ((matched << 3) - matched);
}

/// The same argument for the columns and boxes of each stack.
inline Longs matched_in_stacks(Longs places) {
  const Longs open = places | places >> kRowStride | places >> 2 * kRowStride;
  const Longs next = ((open >> 1) & 0333) | ((open << 2) & 0444);
  const Longs previous = ((open << 1) & 0666) | ((open >> 2) & 0111);
  const Longs matched = next_band((next & next_band(previous)) | (previous & next_band(next)));
  return places & (matched | matched << kRowStride | matched << 2 * kRowStride);
}

/// The cells with at least one, two and three candidates, in both halves of each vector.
struct CellCounts {
  Longs one{};
  Longs two{};
  Longs three{};

  explicit CellCounts(const Grid& grid) {
#pragma GCC unroll 5
    for (const Longs places : grid) {
      three |= two & places;
      two |= one & places;
      one |= places;
    }
    three |= swap_neighbours<16>(three) | (two & swap_neighbours<16>(one)) |
             (one & swap_neighbours<16>(two));
    two |= swap_neighbours<16>(two) | (one & swap_neighbours<16>(one));
    one |= swap_neighbours<16>(one);
  }
};

/// Applies singles and locked candidates until nothing changes. False on a contradiction.
inline bool propagate(Grid& grid) {
  for (;;) {
    const Longs shared = CellCounts(grid).two;
    Longs changed{};
    Longs taken{};
    Grid alone;
#pragma GCC unroll 5
    for (int i = 0; i < Bands::kVectors; ++i) {
      const Longs naked = grid[i] & ~shared;
      const Longs places =
          matched_in_stacks(matched_in_band(naked | (grid[i] & ~occupied_rows(naked))));
      changed |= places ^ grid[i];
      grid[i] = places;
      alone[i] = places & ~occupied_rows(places & (places - in_each_row(1)));
      taken |= alone[i];
    }
    taken |= swap_neighbours<16>(taken);
    Longs covered{};
    Longs lost{};
#pragma GCC unroll 5
    for (int i = 0; i < Bands::kVectors; ++i) {
      const Longs gone = grid[i] & taken & ~alone[i];
      changed |= gone;
      grid[i] ^= gone;
      covered |= grid[i];
      lost |= where_zero(grid[i]) & (i + 1 < Bands::kVectors ? kBothDigits : kLastDigit);
    }
    if (any_set(lost | ((covered | swap_neighbours<16>(covered)) ^ kBothDigits))) return false;
    if (!any_set(changed)) return true;
  }
}

}  // namespace gridsmith::internal::sudoku::band
