#include "core/text.h"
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
    return Reason{cat("no other cell in ", houses.name(house), " is ", digit_names(digits, "or"),
                      ": ", houses.names_of_cells(subset), " have only those digits left"),
                  subset};
  });
}

void report_hidden(const Houses& houses, int house, Mask places, Mask digits, Board& board) {
  for (const int place : Bits(places)) board.keep(houses.cells(house)[place], digits);
  board.conclude([&] {
    return Reason{
        cat(houses.names_of_cells(houses.cells_at(house, places)), " hold ", digit_names(digits),
            " and nothing else: those digits have no other place in ", houses.name(house)),
        houses.all_cells(house), digits};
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

}  // namespace gridsmith::internal::latin
