#include "core/text.h"
#include "latin/places.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {

// A pivot {x, y, z} sees the wings {x, z} and {y, z}. Whichever digit it takes, one of the three is
// z.
void scan_xyz_wings(const Houses& houses, Board& board) {
  const Places places(board);
  for (int pivot = 0; pivot < houses.area(); ++pivot) {
    if (count_bits(board[pivot]) != 3) continue;
    const CellSet wings = houses.peer_set(pivot) & places.with_two_digits;
    const auto try_wings = [&](int first, int second) {
      if (first >= second || (board[first] | board[second]) != board[pivot]) return;
      const int value = lowest_bit(board[first] & board[second]);
      const CellSet seeing_all = houses.peer_set(pivot) & houses.peer_set(first) &
                                 houses.peer_set(second) & places.of[value];
      seeing_all.for_each([&](int cell) { board.remove(cell, bit(value)); });
      board.conclude([&] {
        const std::vector<int> three = {pivot, first, second};
        return Reason{cat(denial(houses, seeing_all, value, three), ", and whether ",
                          houses.name_of_cell(pivot), " is ", digit_names(board[pivot], "or"),
                          ", one of those is ", value + 1),
                      three};
      });
    };
    wings.for_each([&](int first) {
      if ((board[first] & ~board[pivot]) == 0)
        wings.for_each([&](int second) { try_wings(first, second); });
    });
  }
}

}  // namespace gridsmith::internal::latin
