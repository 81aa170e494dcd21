#include "kinds/sudoku/locked.h"

#include "core/text.h"

namespace gridsmith::internal::sudoku {
namespace {

/// Reports that `values` are confined to where house `source` crosses house `target`.
void clear_beyond_crossing(const latin::Houses& houses, int source, int target, unsigned values,
                           Board& board) {
  const auto in_source = [&](int cell) {
    return houses.of_cell(cell)[source / houses.side()] == source;
  };
  for (const int value : Bits(values)) {
    for (const int cell : houses.cells(target)) {
      if (!in_source(cell)) board.remove(cell, bit(value));
    }
    board.conclude([&] {
      std::vector<int> places;
      for (const int cell : houses.cells(source)) {
        if (has(board[cell], value)) places.push_back(cell);
      }
      return Reason{
          cat("no other cell in ", houses.name(target), " is ", value + 1, ": ",
              houses.name(source), " has room for it only at ", houses.names_of_cells(places)),
          places, bit(value)};
    });
  }
}

/// Looks at `lines` neighbouring lines from house `first` on, and the equally many boxes that they
/// share.
void scan_chute(const latin::Houses& houses, int first, int lines, Board& board) {
  std::array<std::array<unsigned, latin::kMaxSide>, latin::kMaxSide> crossing;
  std::array<unsigned, latin::kMaxSide> twice_in_line{};
  std::array<unsigned, latin::kMaxSide> once_in_box{};
  std::array<unsigned, latin::kMaxSide> twice_in_box{};
  const int boxes = lines;
  const int length = houses.side() / boxes;
  for (int line = 0; line < lines; ++line) {
    const uint8_t* cell = houses.cells(first + line).data();
    unsigned once = 0;
    for (int box = 0; box < boxes; ++box) {
      unsigned digits = 0;
      for (int i = 0; i < length; ++i) digits |= board[*cell++];
      crossing[line][box] = digits;
      twice_in_line[line] |= once & digits;
      once |= digits;
      twice_in_box[box] |= once_in_box[box] & digits;
      once_in_box[box] |= digits;
    }
  }
  for (int line = 0; line < lines; ++line) {
    for (int box = 0; box < boxes; ++box) {
      const unsigned locked = crossing[line][box] & (twice_in_line[line] ^ twice_in_box[box]);
      if (locked == 0) continue;
      const int box_house = houses.of_cell(houses.cells(first + line)[box * length])[2];
      clear_beyond_crossing(houses, box_house, first + line, locked & twice_in_line[line], board);
      clear_beyond_crossing(houses, first + line, box_house, locked & twice_in_box[box], board);
    }
  }
}

}  // namespace

void scan_locked_candidates(const latin::Houses& houses, Board& board) {
  const auto [high, wide] = houses.box();
  for (int row = 0; row < houses.side(); row += high) scan_chute(houses, row, high, board);
  for (int col = 0; col < houses.side(); col += wide)
    scan_chute(houses, houses.side() + col, wide, board);
}

}  // namespace gridsmith::internal::sudoku
