#include "kinds/sudoku/bands.h"

#include "kinds/sudoku/band_propagation.h"

namespace gridsmith::internal::sudoku {
namespace {

constexpr int kBandCells = 27;
constexpr int kNodeWork = 40;

constexpr int lane_of(int value, int band) { return 4 * value + band; }

class BandSearch {
 public:
  BandSearch(int limit, Budget& budget, Solutions* found)
      : wanted_(limit), budget_(budget), found_(found) {}

  /// Whether `limit` solutions were found.
  bool run(const Bands::Lanes& start) {
    // A guess decides a cell, so the open alternatives are fewer than the cells.
    std::array<band::Grid, 81> alternatives;
    int open = 0;
    auto grid = load<band::Grid>(start.data());
    for (;;) {
      budget_.spend(kNodeWork);
      if (band::propagate(grid)) {
        const band::CellCounts counts(grid);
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
  static void guess(const band::CellCounts& counts, band::Grid& grid, band::Grid& alternative) {
    const Longs pairs = counts.two & ~counts.three;
    const Longs cell = best_cell(any_set(pairs) ? pairs : counts.two, counts.two);
    constexpr Longs kSecondDigit = {0, 0, 0, 0, ~0U, ~0U, ~0U, ~0U};
    Longs seen{};
#pragma GCC unroll 5
    for (int i = 0; i < Bands::kVectors; ++i) {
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
    constexpr uint32_t kColumn = band::in_each_row(1);
    int best = 0;
    for (int b = 0; b < 3; ++b) {
      const uint64_t elsewhere = undecided[(b + 1) % 3] | uint64_t{undecided[(b + 2) % 3]} << 32U;
      for (const int place : Bits(cells[b])) {
        const int col = place % band::kRowStride;
        const uint32_t near = band::kRow << (place - col) | 7 * kColumn << (col - col % 3);
        const uint64_t far = (kColumn | uint64_t{kColumn} << 32U) << col;
        const int peers = std::popcount(undecided[b] & near) + std::popcount(elsewhere & far);
        best = std::max(best, 128 * peers + 32 * b + place);
      }
    }
    constexpr Longs kBandOfLane = {0, 1, 2, 3, 0, 1, 2, 3};
    return where_zero(kBandOfLane ^ broadcast<Longs>(best / 32 % 4)) &
           broadcast<Longs>(1U << best % 32);
  }

  static Solution solution_in(const band::Grid& grid) {
    const auto lanes = load<Bands::Lanes>(grid.data());
    Solution solution(3 * kBandCells);
    for (int value = 1; value < Bands::kSide; ++value) {
      for (int b = 0; b < 3; ++b) {
        for (const int place : Bits(lanes[lane_of(value, b)])) {
          solution[b * kBandCells + place - place / band::kRowStride] = value;
        }
      }
    }
    return solution;
  }

  int wanted_;
  Budget& budget_;
  Solutions* found_;
};

}  // namespace

Bands::Bands(std::span<const Mask> domains) {
  run_vectorised([&] {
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
      for (int value = 0; value < 8; ++value) lanes_[lane_of(value, b)] = first_eight[value];
      lanes_[lane_of(8, b)] = ninth;
    }
  });
}

Solutions Bands::solve(int limit, Budget& budget) const {
  Solutions found;
  run_vectorised([&] { return BandSearch(limit, budget, &found).run(lanes_); });
  return found;
}

bool Bands::has_solution(Budget& budget) const {
  return run_vectorised([&] { return BandSearch(1, budget, nullptr).run(lanes_); });
}

}  // namespace gridsmith::internal::sudoku
