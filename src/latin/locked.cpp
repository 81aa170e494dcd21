#include "core/wording.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {
namespace {

/// Reports that house `source` has room for `values` only where it crosses house `target`. It must
/// have them there, so the rest of `target` cannot.
void clear_beyond_crossing(const Houses& houses, int source, int target, unsigned values,
                           Board& board) {
  for (const int value : Bits(values)) {
    for (const int cell : houses.cells(target)) {
      if (std::ranges::count(houses.cells(source), cell) == 0) board.remove(cell, bit(value));
    }
    board.conclude([&] {
      std::vector<int> places;
      for (const int cell : houses.cells(source)) {
        if (has(board[cell], value)) places.push_back(cell);
      }
      return Reason{say("latin.locked", houses.name(target), value + 1, houses.name(source),
                        houses.names_of_cells(places)),
                    houses.all_cells(source), bit(value), houses.name(source)};
    });
  }
}

/// Looks at the rows, or the columns, and the blocks that they cross.
void scan_crossings(const Houses& houses, int first_line, Board& board) {
  // The digits of each crossing, and those that are in more than one of a line's or a block's.
  std::array<std::array<Mask, kMaxSide>, kMaxSide> crossing;
  std::array<unsigned, kMaxSide> twice_in_line{};
  std::array<unsigned, kMaxSide> once_in_block{};
  std::array<unsigned, kMaxSide> twice_in_block{};
  const uint8_t* block_of = houses.blocks().data();
  for (int line = 0; line < houses.side(); ++line) {
    crossing[line] = {};
    for (const int cell : houses.cells(first_line + line))
      crossing[line][block_of[cell]] |= board[cell];
    unsigned once = 0;
    for (const int block : Bits(houses.blocks_met(first_line + line))) {
      const unsigned digits = crossing[line][block];
      twice_in_line[line] |= once & digits;
      once |= digits;
      twice_in_block[block] |= once_in_block[block] & digits;
      once_in_block[block] |= digits;
    }
  }
  for (int line = 0; line < houses.side(); ++line) {
    for (const int block : Bits(houses.blocks_met(first_line + line))) {
      const unsigned locked = crossing[line][block] & (twice_in_line[line] ^ twice_in_block[block]);
      if (locked == 0) continue;
      const int region = houses.line_count() + block;
      clear_beyond_crossing(houses, region, first_line + line, locked & twice_in_line[line], board);
      clear_beyond_crossing(houses, first_line + line, region, locked & twice_in_block[block],
                            board);
    }
  }
}

}  // namespace

void scan_locked_candidates(const Houses& houses, Board& board) {
  if (houses.blocks().empty()) return;
  scan_crossings(houses, 0, board);
  scan_crossings(houses, houses.side(), board);
}

void scan_common_peers(const Houses& houses, Board& board) {
  std::array<CellSet, kMaxSide> places_of;
  for (int cell = 0; cell < houses.area(); ++cell) {
    for (const int value : Bits(has_several(board[cell]) ? board[cell] : 0))
      places_of[value].add(cell);
  }
  for (int house = 0; house < houses.count(); ++house) {
    for (int value = 0; value < houses.side(); ++value) {
      const CellSet places = places_of[value] & houses.cell_set(house);
      if (places.empty()) continue;
      CellSet victims = places_of[value];
      places.for_each([&](int cell) { victims = victims & houses.peer_set(cell); });
      const auto is_placed = [&](int cell) { return board[cell] == bit(value); };
      if (victims.empty() || std::ranges::any_of(houses.cells(house), is_placed)) continue;
      victims.for_each([&](int cell) { board.remove(cell, bit(value)); });
      board.conclude([&] {
        std::vector<int> seen;
        places.for_each([&](int cell) { seen.push_back(cell); });
        return Reason{say("latin.common_peer", denial(houses, victims, value, seen), value + 1,
                          houses.name(house)),
                      houses.all_cells(house), bit(value), houses.name(house)};
      });
    }
  }
}

}  // namespace gridsmith::internal::latin
