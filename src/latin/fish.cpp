#include "core/text.h"
#include "core/vector.h"
#include "latin/closed_sets.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {
namespace {

/// The columns in which each row can hold a digit, a digit to a lane.
Choices columns_by_row(const Board& board, int side) {
  return run_vectorised([&] {
    constexpr Words kDigit = {1,   2,   4,    8,    16,   32,   64,    128,
                              256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    Choices columns;
    for (int row = 0; row < side; ++row) {
      Words open{};
      // Subtracting all ones adds 1.
      for (int col = side - 1; col >= 0; --col) {
        open = open + open - where_zero(kDigit & ~broadcast<Words>(board[row * side + col]));
      }
      store(open, columns[row].data());
    }
    return columns;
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
    const char* base = first_line == 0 ? "row" : "column";
    const char* cover = first_line == 0 ? "column" : "row";
    Reason reason = {cat("no other ", base, " has its ", digit_names(digit), " in ", cover, " ",
                         digit_names(fish.members, "or"), ": ", base, "s ", digit_names(fish.sets),
                         " can have theirs only there"),
                     {},
                     digit};
    for (const int line : Bits(fish.sets)) {
      for (const int cell : houses.cells(first_line + line)) {
        if ((board[cell] & digit) != 0) reason.uses.push_back(cell);
      }
    }
    return reason;
  });
}

}  // namespace

void scan_fish(const Houses& houses, int size, Board& board) {
  const int side = houses.side();
  if (side < 2 * size) return;
  const Choices columns = columns_by_row(board, side);
  for (const ClosedSet& fish : find_closed_sets(columns, side, size, 2 * size)) {
    report_fish(houses, 0, fish, board);
  }
  for (const ClosedSet& fish : find_closed_sets(inverted(columns, side), side, size, 2 * size)) {
    report_fish(houses, side, fish, board);
  }
}

}  // namespace gridsmith::internal::latin
