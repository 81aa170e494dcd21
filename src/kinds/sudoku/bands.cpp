// A search of 9x9 grids on bit boards, far quicker than the general one. Its propagation is its
// own: no grade or proof rests on it.
//
// A 32-bit lane holds one digit's places in one band: three rows of nine bits, each followed by a
// spare bit that catches carries. A vector holds the three bands of two digits.
//
//     lane:    . r3c9 ... r3c1 . r2c9 ... r2c1 . r1c9 ... r1c1      (bit 29 down to 0)
//     vector:  band 1, band 2, band 3, unused | band 1, band 2, band 3, unused
//                       digit 1               |           digit 2

#include <array>

#include "core/vector.h"
#include "kinds/sudoku/clues.h"

namespace gridsmith::internal::sudoku {
namespace {

constexpr int kSide = 9;
constexpr int kVectors = 5;
using Lanes = std::array<uint32_t, 8 * kVectors>;
using BandGrid = std::array<Longs, kVectors>;

constexpr uint32_t kWholeRow = 0x1FF;
constexpr int kRowStride = 10;
constexpr uint32_t in_each_row(uint32_t bits) {
  return bits | bits << kRowStride | bits << 2 * kRowStride;
}
constexpr uint32_t kWholeBand = in_each_row(kWholeRow);
/// The lanes in use: three bands of two digits, but one digit in the last vector.
constexpr Longs kBothDigits = {kWholeBand, kWholeBand, kWholeBand, 0,
                               kWholeBand, kWholeBand, kWholeBand, 0};
constexpr Longs kLastDigit = {kWholeBand, kWholeBand, kWholeBand, 0, 0, 0, 0, 0};

/// All nine bits of each row that has any.
Longs occupied_rows(Longs places) {
  const Longs carries = (places + kWholeBand) & in_each_row(kWholeRow + 1);
  return carries - (carries >> 9);
}

Longs next_band(Longs lanes) {
  return __builtin_shufflevector(lanes, lanes, 1, 2, 0, 3, 5, 6, 4, 7);
}

/// A digit takes one of the three-cell segments in each row and each box of a band. So a segment
/// stays open only if the other two rows can be matched to the other two boxes.
Longs matched_in_band(Longs places) {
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
Longs matched_in_stacks(Longs places) {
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

  explicit CellCounts(const BandGrid& grid) {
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
bool propagate(BandGrid& grid) {
  for (;;) {
    const Longs shared = CellCounts(grid).two;
    Longs changed{};
    Longs taken{};
    BandGrid alone;
#pragma GCC unroll 5
    for (int i = 0; i < kVectors; ++i) {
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
    for (int i = 0; i < kVectors; ++i) {
      const Longs gone = grid[i] & taken & ~alone[i];
      changed |= gone;
      grid[i] ^= gone;
      covered |= grid[i];
      lost |= where_zero(grid[i]) & (i + 1 < kVectors ? kBothDigits : kLastDigit);
    }
    if (any_set(lost | ((covered | swap_neighbours<16>(covered)) ^ kBothDigits))) return false;
    if (!any_set(changed)) return true;
  }
}

constexpr int kBandCells = 27;
constexpr int kNodeWork = 40;

constexpr int lane_of(int value, int band) { return 4 * value + band; }

class BandSearch {
 public:
  BandSearch(int limit, Budget& budget, Solutions* found)
      : wanted_(limit), budget_(budget), found_(found) {}

  /// Whether `limit` solutions were found.
  bool run(const Lanes& start) {
    // A guess decides a cell, so the open alternatives are fewer than the cells.
    std::array<BandGrid, 81> alternatives;
    int open = 0;
    auto grid = load<BandGrid>(start.data());
    for (;;) {
      budget_.spend(kNodeWork);
      if (propagate(grid)) {
        const CellCounts counts(grid);
        if (any_set(counts.two)) {
          guess(counts, grid, alternatives[open++]);
          continue;
        }
        if (found_ != nullptr) found_->push_back(solution_in(grid));
        if (--wanted_ == 0) return true;
      }
      if (open == 0) return false;
      grid = alternatives[--open];
    }
  }

 private:
  /// Splits on one cell: `grid` gives it its lowest digit, and `alternative` denies it that.
  static void guess(const CellCounts& counts, BandGrid& grid, BandGrid& alternative) {
    const Longs pairs = counts.two & ~counts.three;
    const Longs cell = best_cell(any_set(pairs) ? pairs : counts.two, counts.two);
    constexpr Longs kSecondDigit = {0, 0, 0, 0, ~0U, ~0U, ~0U, ~0U};
    Longs seen{};
#pragma GCC unroll 5
    for (int i = 0; i < kVectors; ++i) {
      const Longs here = grid[i] & cell;
      const Longs beside = swap_neighbours<16>(here);
      const Longs lowest = here & ~seen & ~(beside & kSecondDigit);
      seen |= here | beside;
      alternative[i] = grid[i] ^ lowest;
      grid[i] ^= here ^ lowest;
    }
  }

  /// Of `cells`, the one with the most undecided peers, as its guess tells the most.
  static Longs best_cell(Longs cells, Longs undecided) {
    constexpr uint32_t kFirstColumn = in_each_row(1);
    int best = 0;
    for (int b = 0; b < 3; ++b) {
      const uint64_t elsewhere = undecided[(b + 1) % 3] | uint64_t{undecided[(b + 2) % 3]} << 32U;
      for (const int place : Bits(cells[b])) {
        const int col = place % kRowStride;
        const uint32_t near = kWholeRow << (place - col) | 7 * kFirstColumn << (col - col % 3);
        const uint64_t far = (kFirstColumn | uint64_t{kFirstColumn} << 32U) << col;
        const int peers = std::popcount(undecided[b] & near) + std::popcount(elsewhere & far);
        best = std::max(best, 128 * peers + 32 * b + place);
      }
    }
    constexpr Longs kBandOfLane = {0, 1, 2, 3, 0, 1, 2, 3};
    return where_zero(kBandOfLane ^ broadcast<Longs>(best / 32 % 4)) &
           broadcast<Longs>(1U << best % 32);
  }

  static Solution solution_in(const BandGrid& grid) {
    const auto lanes = load<Lanes>(grid.data());
    Solution solution(3 * kBandCells);
    for (int value = 1; value < kSide; ++value) {
      for (int b = 0; b < 3; ++b) {
        for (const int place : Bits(lanes[lane_of(value, b)])) {
          solution[b * kBandCells + place - place / kRowStride] = value;
        }
      }
    }
    return solution;
  }

  int wanted_;
  Budget& budget_;
  Solutions* found_;
};

Lanes lanes_of(const Domains& domains) {
  Lanes lanes{};
  constexpr Longs kValue = {0, 1, 2, 3, 4, 5, 6, 7};
  for (int b = 0; b < 3; ++b) {
    Longs first_eight{};
    uint32_t ninth = 0;
#pragma GCC unroll 27
    for (int cell = 0; cell < kBandCells; ++cell) {
      const uint32_t open = domains[b * kBandCells + cell];
      first_eight |= ((broadcast<Longs>(open) >> kValue) & 1) << (cell + cell / kSide);
      ninth |= (open >> 8U) << (cell + cell / kSide);
    }
    for (int value = 0; value < 8; ++value) lanes[lane_of(value, b)] = first_eight[value];
    lanes[lane_of(8, b)] = ninth;
  }
  return lanes;
}

}  // namespace

bool search_bands(const Domains& domains, int limit, Solutions* found, Budget& budget) {
  return run_vectorised([&] { return BandSearch(limit, budget, found).run(lanes_of(domains)); });
}

}  // namespace gridsmith::internal::sudoku
