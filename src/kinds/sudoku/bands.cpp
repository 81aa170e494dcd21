// A search of 9x9 grids on bit boards, far quicker than the general one. Its propagation is its
// own: no grade or proof rests on it.
//
// A 32-bit lane holds one digit's places in one band: three rows of nine bits, each followed by a
// spare bit that catches carries. A digit has four lanes, so a vector holds one or two digits.
//
//     lane:    . r3c9 ... r3c1 . r2c9 ... r2c1 . r1c9 ... r1c1      (bit 29 down to 0)
//     vector:  band 1, band 2, band 3, unused | band 1, band 2, band 3, unused
//                       digit 1               |           digit 2

#include <array>

#include "core/vector.h"
#include "kinds/sudoku/clues.h"

#define HWY_TARGET_INCLUDE "kinds/sudoku/bands.cpp"
#include <hwy/foreach_target.h>

#include "core/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::internal::sudoku::HWY_NAMESPACE {
namespace {

using namespace internal::HWY_NAMESPACE;

// Nine digits would leave a quarter of three wider vectors idle.
constexpr int kVectorBytes = std::min(kRegisterBytes, 32);
using Longs = Lanes<uint32_t, kVectorBytes>;

constexpr int kSide = 9;
constexpr Constant<(4 * kSide + Longs::kCount - 1) / Longs::kCount> kVectors;
using BandGrid = std::array<Longs, kVectors>;
/// The same in memory.
using BandLanes = std::array<uint32_t, Longs::kCount * kVectors>;

constexpr uint32_t kWholeRow = 0x1FF;
constexpr int kRowStride = 10;
constexpr uint32_t in_each_row(uint32_t bits) {
  return bits | bits << kRowStride | bits << 2 * kRowStride;
}
constexpr uint32_t kWholeBand = in_each_row(kWholeRow);

constexpr int lane_of(int value, int band) { return 4 * value + band; }
constexpr int band_of(int lane) { return lane % 4; }
constexpr int value_of(int lane) { return lane / 4; }
template <int kVector>
constexpr uint32_t all_places(int lane) {
  return band_of(lane) < 3 && value_of(kVector * Longs::kCount + lane) < kSide ? kWholeBand : 0;
}

/// All nine bits of each row that has any.
Longs occupied_rows(Longs places) {
  const Longs carries = (places + kWholeBand) & in_each_row(kWholeRow + 1);
  return carries - (carries >> 9);
}

constexpr int in_next_band(int byte) { return byte < 12 ? (byte + 4) % 12 : byte; }
Longs next_band(Longs lanes) { return lanes.shuffled<in_next_band>(); }

/// Each digit's lanes get those of the other in its vector, or 0 if there is none.
template <class Vector>
Vector of_other_digit(Vector places) {
  if constexpr (Vector::kCount > 4) return places.template swapped<16>();
  return 0;
}

/// Merges the digits of a vector, and gives the result for each.
Longs of_any_digit(Longs places) { return places | of_other_digit(places); }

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

/// The cells with at least one, two and three candidates, in the lanes of every digit.
struct CellCounts {
  Longs one;
  Longs two;
  Longs three;

  explicit CellCounts(const BandGrid& grid) : one(0), two(0), three(0) {
    repeat(kVectors, [&](int i) {
      three |= two & grid[i];
      two |= one & grid[i];
      one |= grid[i];
    });
    three |= of_other_digit(three) | (two & of_other_digit(one)) | (one & of_other_digit(two));
    two |= of_other_digit(two) | (one & of_other_digit(one));
    one = of_any_digit(one);
  }
};

/// Applies singles and locked candidates for as long as that decides cells. False on a
/// contradiction. A grid that it leaves all decided has been through them once more, and is solved.
bool propagate(BandGrid& grid) {
  const Longs in_use = Longs::table<all_places<0>>();
  const Longs last_in_use = Longs::table<all_places<kVectors - 1>>();
  for (Longs shared = CellCounts(grid).two;;) {
    Longs taken = 0;
    BandGrid alone;
    repeat(kVectors, [&](int i) {
      const Longs naked = grid[i] & ~shared;
      const Longs places =
          matched_in_stacks(matched_in_band(naked | (grid[i] & ~occupied_rows(naked))));
      grid[i] = places;
      alone[i] = places & ~occupied_rows(places & (places - in_each_row(1)));
      taken |= alone[i];
    });
    taken = of_any_digit(taken);
    Longs lost = 0;
    repeat(kVectors, [&](int i) {
      grid[i] &= alone[i] | ~taken;
      lost |= (i + 1 < kVectors ? in_use : last_in_use).where_equal(grid[i], 0);
    });
    const CellCounts counts(grid);
    if ((lost | (counts.one ^ in_use)).any()) return false;
    if (!(counts.two ^ shared).any()) return true;
    shared = counts.two;
  }
}

BandGrid loaded(const BandLanes& lanes) {
  BandGrid grid;
  repeat(kVectors, [&](int i) { grid[i] = Longs::load(&lanes[i * Longs::kCount]); });
  return grid;
}

BandLanes stored(const BandGrid& grid) {
  BandLanes lanes;
  repeat(kVectors, [&](int i) { grid[i].store(&lanes[i * Longs::kCount]); });
  return lanes;
}

constexpr int kBandCells = 27;
constexpr int kNodeWork = 40;

/// A band, and a bit of its lanes.
struct BandCell {
  int band;
  int place;
};

/// A place's peers in its own band, and in the two halves of a word those in the other bands.
struct Peers {
  uint32_t near;
  uint64_t far;
};
constexpr auto kPeers = [] {
  constexpr uint32_t kFirstColumn = in_each_row(1);
  std::array<Peers, 3 * kRowStride> all{};
  for (int place = 0; place < 3 * kRowStride; ++place) {
    const int col = place % kRowStride;
    all[place] = {kWholeRow << (place - col) | 7 * kFirstColumn << (col - col % 3),
                  (kFirstColumn | uint64_t{kFirstColumn} << 32U) << col};
  }
  return all;
}();

/// Of `cells`, the one with the most undecided peers, as its guess tells the most.
BandCell best_cell(Longs cells, Longs undecided_cells) {
  std::array<uint32_t, Longs::kCount> choice;
  std::array<uint32_t, Longs::kCount> undecided;
  cells.store(choice.data());
  undecided_cells.store(undecided.data());
  int best = 0;
  for (int b = 0; b < 3; ++b) {
    const uint64_t elsewhere = undecided[(b + 1) % 3] | uint64_t{undecided[(b + 2) % 3]} << 32U;
    for (const int place : Bits(choice[b])) {
      const auto [near, far] = kPeers[place];
      const int peers = std::popcount(undecided[b] & near) + std::popcount(elsewhere & far);
      best = std::max(best, 128 * peers + 32 * b + place);
    }
  }
  return {best / 32 % 4, best % 32};
}

/// Splits on one cell: `grid` gives it its lowest digit, and `alternative` denies it that.
void guess(const CellCounts& counts, BandGrid& grid, BandGrid& alternative) {
  const Longs pairs = counts.two & ~counts.three;
  const auto [band, place] = best_cell(pairs.any() ? pairs : counts.two, counts.two);
  const Longs cell = Longs(1U << place).where_equal(Longs::table<band_of>(), band);
  uint64_t candidates = 0;
  repeat(kVectors, [&](int i) { candidates |= (grid[i] & cell).nonzero() << (i * Longs::kCount); });
  const int value = value_of(std::countr_zero(candidates));
  repeat(kVectors, [&](int i) {
    const Longs values = Longs::table<value_of>() + value_of(i * Longs::kCount);
    alternative[i] = grid[i] & ~cell.where_equal(values, value);
    grid[i] &= ~cell.unless_equal(values, value);
  });
}

Solution solution_in(const BandLanes& lanes) {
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

BandLanes lanes_of(const Domains& domains) {
  using Cells = Lanes<Mask, 64>;
  BandLanes lanes{};
  repeat(Constant<3>(), [&](int b) {
    // The last band is read from further back, so as to end with the grid.
    const int early = b < 2 ? 0 : Cells::kCount - kBandCells;
    const Cells cells = Cells::load(&domains[b * kBandCells - early]);
    for (int value = 0; value < kSide; ++value) {
      const uint32_t places = (cells & bit(value)).nonzero() >> early;
      lanes[lane_of(value, b)] = (places & kWholeRow) | (places & kWholeRow << kSide) << 1U |
                                 (places & kWholeRow << 2 * kSide) << 2U;
    }
  });
  return lanes;
}

[[gnu::flatten]] bool search_bands(const Domains& domains, int limit, Solutions* found,
                                   Budget& budget) {
  // A guess decides a cell, so the open alternatives are fewer than the cells.
  std::array<BandGrid, 81> alternatives;
  int open = 0;
  BandGrid grid = loaded(lanes_of(domains));
  for (;;) {
    budget.spend(kNodeWork);
    if (propagate(grid)) {
      const CellCounts counts(grid);
      if (counts.two.any()) {
        guess(counts, grid, alternatives[open++]);
        continue;
      }
      if (found != nullptr) found->push_back(solution_in(stored(grid)));
      if (--limit == 0) return true;
    }
    if (open == 0) return false;
    grid = alternatives[--open];
  }
}

}  // namespace
}  // namespace gridsmith::internal::sudoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::internal::sudoku {

bool search_bands(const Domains& domains, int limit, Solutions* found, Budget& budget) {
  return GRIDSMITH_WIDEST(search_bands)(domains, limit, found, budget);
}

}  // namespace gridsmith::internal::sudoku
#endif
