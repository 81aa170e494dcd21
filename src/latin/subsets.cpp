// Subsets and fish.

#include "core/wording.h"
#include "latin/closed_sets.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {
namespace {

/// The digits of each place in the houses from `first` on, a house to a lane.
Choices digits_by_place(const Houses& houses, int first, const Board& board) {
  Choices digits;
  std::fill_n(digits.begin(), houses.side(), std::array<Mask, kLanes>{});
  for (int lane = 0; lane < std::min(kLanes, houses.count() - first); ++lane) {
    const auto cells = houses.cells(first + lane);
    for (size_t place = 0; place < cells.size(); ++place) digits[place][lane] = board[cells[place]];
  }
  return digits;
}

void report_naked(const Houses& houses, int house, Mask places, Mask digits, Board& board) {
  for (const int place : Bits(houses.all_digits() & ~places))
    board.remove(houses.cells(house)[place], digits);
  board.conclude([&] {
    const std::vector<int> subset = houses.cells_at(house, places);
    return Reason{say("latin.naked_subset", houses.name(house), digit_names(digits, "or"),
                      houses.names_of_cells(subset)),
                  subset, houses.all_digits(), houses.name(house)};
  });
}

void report_hidden(const Houses& houses, int house, Mask places, Mask digits, Board& board) {
  for (const int place : Bits(places)) board.keep(houses.cells(house)[place], digits);
  board.conclude([&] {
    return Reason{say("latin.hidden_subset", houses.names_of_cells(houses.cells_at(house, places)),
                      digit_names(digits), houses.name(house)),
                  houses.all_cells(house), digits, houses.name(house)};
  });
}

/// The fish's sets are lines, counted from house `first_line`; its members are the lines across.
void report_fish(const Houses& houses, int first_line, const ClosedSet& fish, Board& board) {
  const Mask digit = bit(fish.lane);
  for (const int line : Bits(houses.all_digits() & ~fish.sets)) {
    for (const int place : Bits(fish.members))
      board.remove(houses.cells(first_line + line)[place], digit);
  }
  board.conclude([&] {
    Reason reason = {
        say(first_line == 0 ? "latin.fish_in_rows" : "latin.fish_in_columns", digit_names(digit),
            digit_names(fish.members, "or"), digit_names(fish.sets)),
        {},
        digit};
    std::vector<std::string> lines;
    for (const int line : Bits(fish.sets)) {
      std::ranges::copy(houses.cells(first_line + line), std::back_inserter(reason.uses));
      lines.push_back(houses.name(first_line + line));
    }
    reason.where = listed(lines);
    return reason;
  });
}

}  // namespace

void scan_naked_subsets(const Houses& houses, int size, Board& board) {
  if (houses.side() < 2 * size) return;
  for (int first = 0; first < houses.count(); first += kLanes) {
    const Choices digits = digits_by_place(houses, first, board);
    for (const ClosedSet& found : find_closed_sets(digits, houses.side(), size, 2 * size)) {
      report_naked(houses, first + found.lane, found.sets, found.members, board);
    }
  }
}

void scan_hidden_subsets(const Houses& houses, int size, Board& board) {
  if (houses.side() <= 2 * size) return;
  for (int first = 0; first < houses.count(); first += kLanes) {
    const Choices places = inverted(digits_by_place(houses, first, board), houses.side());
    for (const ClosedSet& found : find_closed_sets(places, houses.side(), size, 2 * size + 1)) {
      report_hidden(houses, first + found.lane, found.members, found.sets, board);
    }
  }
}

void scan_fish(const Houses& houses, int size, Board& board) {
  const int side = houses.side();
  if (side < 2 * size) return;
  const Choices columns = columns_by_row(board.domains(), side);
  for (const ClosedSet& fish : find_closed_sets(columns, side, size, 2 * size)) {
    report_fish(houses, 0, fish, board);
  }
  for (const ClosedSet& fish : find_closed_sets(inverted(columns, side), side, size, 2 * size)) {
    report_fish(houses, side, fish, board);
  }
}

}  // namespace gridsmith::internal::latin
