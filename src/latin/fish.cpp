#include "core/text.h"
#include "latin/closed_sets.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {
namespace {

/// `places` says where each row (or, from house `first_line` on, each column) can hold `value`.
void scan_fish_in_lines(const Houses& houses, int size, int value, int first_line,
                        const Choices& places, Board& board) {
  const auto clear_the_crossings = [&](unsigned lines, unsigned crossings) {
    for (const int line : Bits(houses.all_digits() & ~lines)) {
      for (const int place : Bits(places[line] & crossings)) {
        board.remove(houses.cells(first_line + line)[place], bit(value));
      }
    }
    board.conclude([&] {
      const char* base = first_line == 0 ? "rows " : "columns ";
      const char* cover = first_line == 0 ? "columns " : "rows ";
      Reason reason = {
          cat("no other cell in ", cover, digit_names(crossings), " is ", value + 1, ": ", base,
              digit_names(lines), " can only have their ", value + 1, "s there"),
          {},
          bit(value)};
      for (const int line : Bits(lines)) {
        for (const int cell : houses.cells_at(first_line + line, places[line]))
          reason.uses.push_back(cell);
      }
      return reason;
    });
  };
  for_each_closed_set(places, houses.side(), size, 2 * size, clear_the_crossings);
}

}  // namespace

void scan_fish(const Houses& houses, int size, Board& board) {
  const int side = houses.side();
  if (side < 2 * size) return;
  std::array<Choices, kMaxSide> by_row;
  for (int row = 0; row < side; ++row)
    by_row[row] = transposed(digits_in(houses.cells(row), board), side);
  for (int value = 0; value < side; ++value) {
    Choices columns;
    for (int row = 0; row < side; ++row) columns[row] = by_row[row][value];
    if (std::count_if(columns.begin(), columns.begin() + side, has_several) < 2 * size) continue;
    scan_fish_in_lines(houses, size, value, 0, columns, board);
    scan_fish_in_lines(houses, size, value, side, transposed(columns, side), board);
  }
}

}  // namespace gridsmith::internal::latin
