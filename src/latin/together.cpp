// Subsets and fish of every size at one go, for a generator, which knows the solution.
//
// A closed set rules a member out of some other set just if no way of giving each set a different
// member has it there (Hall, 1935). Given one such way, it is quick to find all that no way has
// (Regin, 1994).

#include "latin/closed_sets.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {
namespace {

/// Whether subsets of any size remove something. It is reported if that is `wanted`.
bool scan_all_subsets(const Houses& houses, const Solution& known, bool wanted, Board& board) {
  const int side = houses.side();
  Matchings digits(side, houses.count());
  const Mask* open = board.domains().data();
  for (int row = 0, cell = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col, ++cell) {
      auto& by_house = digits.sets[known[cell]];
      by_house[row] = by_house[side + col] = open[cell];
    }
  }
  for (int house = houses.line_count(); house < houses.count(); ++house) {
    for (const int cell : houses.cells(house)) digits.sets[known[cell]][house] = open[cell];
  }
  const CellSet narrowed = keep_matchable(digits);
  if (wanted) {
    narrowed.for_each([&](int house) {
      for (const int cell : houses.cells(house)) board.keep(cell, digits.sets[known[cell]][house]);
    });
  }
  return !narrowed.empty();
}

/// The same for fish.
bool scan_all_fish(int side, const Solution& known, bool wanted, Board& board) {
  const Choices by_row = columns_by_row(board.domains(), side);
  Matchings columns(side, side);
  for (int row = 0, cell = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col, ++cell)
      columns.sets[col][known[cell]] = by_row[row][known[cell]];
  }
  if (keep_matchable(columns).empty()) return false;
  for (int row = 0, cell = 0; wanted && row < side; ++row) {
    for (int col = 0; col < side; ++col, ++cell) {
      const int value = known[cell];
      for (const int lost : Bits(by_row[row][value] & ~columns.sets[col][value]))
        board.remove(row * side + lost, bit(value));
    }
  }
  return true;
}

/// The waiting techniques of one argument. A ladder has every size up to the largest.
struct Sizes {
  Sizes(std::span<const Scan> scans, uint32_t waiting, Scan::Argument argument) {
    for (const int technique : Bits(waiting)) {
      if (scans[technique].argument != argument) continue;
      techniques |= 1U << technique;
      largest = scans[technique].size;
    }
  }

  uint32_t techniques = 0;
  int largest = 1;
};

}  // namespace

// What a closed set leaves over is closed when seen the other way round. So a ladder has every size
// once its largest from both ends meet. Where they do not, only finding nothing tells anything.
uint32_t LatinLogic::scan_together(int technique, uint32_t waiting, const Solution& known,
                                   Board& board) const {
  const Scan& first = variant_.scans[technique];
  const auto sizes = [&](Scan::Argument argument) {
    return Sizes(variant_.scans, waiting, argument);
  };
  const int side = houses().side();
  if (first.argument == Scan::kXyChain) {
    const Sizes chains = sizes(Scan::kXyChain);
    scan_xy_chains(houses(), chains.largest, board);
    return chains.techniques;
  }
  if (first.argument == Scan::kNakedSubset && first.size == 2) {
    const Sizes naked = sizes(Scan::kNakedSubset);
    const Sizes hidden = sizes(Scan::kHiddenSubset);
    const bool has_all = naked.largest + hidden.largest + 1 >= side;
    const bool found = scan_all_subsets(houses(), known, has_all, board);
    return has_all || !found ? naked.techniques | hidden.techniques : 0;
  }
  if (first.argument == Scan::kFish && first.size == 2) {
    const Sizes fish = sizes(Scan::kFish);
    const bool has_all = 2 * fish.largest + 1 >= side;
    const bool found = scan_all_fish(side, known, has_all, board);
    return has_all || !found ? fish.techniques : 0;
  }
  return 0;
}

}  // namespace gridsmith::internal::latin
