#include <xxhash.h>

#include "kinds/sudoku/clues.h"

namespace gridsmith::internal::sudoku {
namespace {

/// What a cell belongs to. Any two of the first three tell which cell it is.
enum Group { kRow, kColumn, kDigit, kBox, kBand, kStack, kGroups };

struct MarkedCell {
  std::array<int, kGroups> in{};
  /// A sum of scrambled numbers, so their order does not matter.
  uint64_t mark = 0;
};

uint64_t scrambled(uint64_t number) { return XXH3_64bits_withSeed("", 0, number); }

/// The cells of two rows fall into cycles, which go by turns along a column and to the same digit.
/// So do those of two columns, or two digits. This marks each cell with how far its cycles reach.
void mark_cycles(std::vector<MarkedCell>& cells, int side, int sort) {
  const int across = (sort + 1) % 3;
  const int back = (sort + 2) % 3;
  using Table = std::array<std::array<MarkedCell*, latin::kMaxSide>, latin::kMaxSide>;
  Table by_across;
  Table by_back;
  for (MarkedCell& cell : cells) {
    by_across[cell.in[sort]][cell.in[across]] = by_back[cell.in[sort]][cell.in[back]] = &cell;
  }
  const auto mark_cycle = [&](int first, int second, int start) {
    std::array<unsigned, kGroups> reached{};
    for (int at = start; !has(reached[across], at);) {
      const MarkedCell* other = by_across[second][at];
      for (int group = 0; group < kGroups; ++group) {
        reached[group] |= bit(by_across[first][at]->in[group]) | bit(other->in[group]);
      }
      at = by_back[first][other->in[back]]->in[across];
    }
    uint64_t reach = sort;
    for (const unsigned set : reached) reach = 32 * reach + count_bits(set);
    const uint64_t mark = scrambled(reach);
    for (const int at : Bits(reached[across])) {
      by_across[first][at]->mark += mark;
      by_across[second][at]->mark += mark;
    }
    return reached[across];
  };
  for (int first = 0; first < side; ++first) {
    for (int second = 0; second < first; ++second) {
      for (unsigned left = first_bits(side); left != 0;) {
        left &= ~mark_cycle(first, second, lowest_bit(left));
      }
    }
  }
}

/// `turned` reads the grid's columns as rows.
uint64_t summary(Size box, const Solution& grid, bool turned) {
  const int side = box.area();
  std::vector<MarkedCell> cells(grid.size());
  for (int index = 0; index < side * side; ++index) {
    const auto [row, col] = Size{side, side}.cell(index);
    const int band = row / box.rows;
    const int stack = col / box.cols;
    auto& in = cells[index].in = {row, col, grid[index], band * box.rows + stack, band, stack};
    if (turned) in = {col, row, in[kDigit], in[kBox], stack, band};
  }
  for (const int sort : {kRow, kColumn, kDigit}) mark_cycles(cells, side, sort);

  std::array<std::array<uint64_t, latin::kMaxSide>, kGroups> sums{};
  for (const MarkedCell& cell : cells) {
    const uint64_t mark = scrambled(cell.mark);
    for (int group = 0; group < kGroups; ++group) sums[group][cell.in[group]] += mark;
  }
  uint64_t total = 0;
  for (int group = 0; group < kGroups; ++group) {
    for (const uint64_t sum : sums[group]) total += scrambled(sum + group);
  }
  return scrambled(total);
}

}  // namespace

uint64_t answer_class(const latin::Houses& houses, const Solution& grid) {
  return summary(houses.box(), grid, false) + summary(houses.box(), grid, true);
}

}  // namespace gridsmith::internal::sudoku
