#include "core/text.h"
#include "latin/closed_sets.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {

void scan_naked_subsets(const Houses& houses, int size, Board& board) {
  if (houses.side() < 2 * size) return;
  for (int house = 0; house < houses.count(); ++house) {
    const auto cells = houses.cells(house);
    const auto take_from_the_rest = [&](unsigned places, unsigned digits) {
      for (const int place : Bits(houses.all_digits() & ~places))
        board.remove(cells[place], digits);
      board.conclude([&] {
        const std::vector<int> subset = houses.cells_at(house, places);
        return Reason{
            cat("no other cell in ", houses.name(house), " is ", digit_names(digits, "or"), ": ",
                houses.names_of_cells(subset), " have only those digits left"),
            subset};
      });
    };
    for_each_closed_set(digits_in(cells, board), houses.side(), size, 2 * size, take_from_the_rest);
  }
}

void scan_hidden_subsets(const Houses& houses, int size, Board& board) {
  if (houses.side() <= 2 * size) return;
  for (int house = 0; house < houses.count(); ++house) {
    const auto cells = houses.cells(house);
    const auto keep_only_these = [&](unsigned digits, unsigned places) {
      for (const int place : Bits(places)) board.keep(cells[place], digits);
      board.conclude([&] {
        return Reason{
            cat(houses.names_of_cells(houses.cells_at(house, places)), " hold ",
                digit_names(digits), " and nothing else: those digits have no other place in ",
                houses.name(house)),
            houses.all_cells(house), static_cast<Mask>(digits)};
      });
    };
    const Choices places = transposed(digits_in(cells, board), houses.side());
    for_each_closed_set(places, houses.side(), size, 2 * size + 1, keep_only_these);
  }
}

}  // namespace gridsmith::internal::latin
