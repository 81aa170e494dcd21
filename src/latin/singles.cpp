#include "core/wording.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {
namespace {

/// Each cell's candidates, and in the upper half its digit if that is entered.
using Marks = std::array<uint32_t, kMaxCells>;

Marks marks_on(const Houses& houses, const Board& board) {
  Marks marks;
  const auto mark = [&](int cell, bool is_entered) {
    marks[cell] = board[cell] | (board[cell] & -static_cast<uint32_t>(is_entered)) << 16U;
  };
  const int area = houses.area();
  if (board.tracks_entries()) {
    for (int cell = 0; cell < area; ++cell) mark(cell, board.entered(cell));
  } else {
    for (int cell = 0; cell < area; ++cell) mark(cell, !has_several(board[cell]));
  }
  return marks;
}

/// The marks that the cells have at least once, and at least twice.
std::pair<unsigned, unsigned> count_marks(std::span<const uint8_t> cells, const Marks& marks) {
  unsigned once = 0;
  unsigned twice = 0;
  for (const int cell : cells) {
    twice |= once & marks[cell];
    once |= marks[cell];
  }
  return {once, twice};
}

// A house holds every digit, so a digit with one place left in it must go there.
void scan_hidden_singles(const Houses& houses, int first_house, int end_house, Board& board) {
  const Marks marks = marks_on(houses, board);
  for (int house = first_house; house < end_house; ++house) {
    auto [once, twice] = count_marks(houses.cells(house), marks);
    const unsigned placed = once >> 16U;
    once &= houses.all_digits();
    if (once != houses.all_digits()) {
      const Mask lost = bit(lowest_bit(~once));
      board.contradiction([&] {
        return Reason{say("latin.no_place", houses.name(house), digit_names(lost)),
                      houses.all_cells(house), lost};
      });
    }
    for (const int value : Bits(once & ~twice & ~placed)) {
      unsigned cell = 0;
      for (const unsigned other : houses.cells(house))
        cell += other * ((board[other] >> value) & 1U);
      board.enter(cell, bit(value));
      board.conclude([&] {
        return Reason{
            say("latin.hidden_single", houses.name_of_cell(cell), value + 1, houses.name(house)),
            houses.all_cells(house), bit(value), houses.name(house)};
      });
    }
  }
}

/// It names the houses that have the other digits, if they are all written in.
Reason naked_single_reason(const Houses& houses, const Board& board, int cell) {
  const std::string name = houses.name_of_cell(cell);
  const std::string digit = digit_names(board[cell]);
  Mask unseen = houses.all_digits() & ~board[cell];
  std::vector<std::string> places;
  for (int house = 0; house < houses.count(); ++house) {
    if (std::ranges::count(houses.cells(house), cell) == 0) continue;
    Mask written = 0;
    for (const int other : houses.cells(house)) written |= board.entered(other) ? board[other] : 0;
    if ((written ^ board[cell]) == houses.all_digits())
      return {.text = say("latin.last_cell", name, digit, houses.name(house)),
              .uses = {cell},
              .is_plain = true};
    if ((written & unseen) != 0) places.push_back(houses.name(house));
    unseen &= ~written;
  }
  return {unseen == 0 ? say("latin.sees_the_rest", name, digit, listed(places, "or"))
                      : say("latin.naked_single", name, digit),
          {cell}};
}

}  // namespace

void scan_last_cells(const Houses& houses, Board& board) {
  // It only writes in what pencilling has left.
  if (!board.tracks_entries()) return;
  CellSet entered;
  for (int first = 0; first < houses.area(); first += 32) {
    uint32_t cells = 0;
    for (int cell = std::min(first + 32, houses.area()); cell-- > first;)
      cells = 2 * cells + board.entries()[cell];
    entered.add_from(first, cells);
  }
  for (int house = 0; house < houses.count(); ++house) {
    const CellSet own = houses.cell_set(house) - entered;
    if (own.count() != 1) continue;
    int last = 0;
    own.for_each([&](int cell) { last = cell; });
    if (!is_single(board[last])) continue;
    board.enter(last, board[last]);
    board.conclude([&] {
      return Reason{say("latin.last_cell", houses.name_of_cell(last), digit_names(board[last]),
                        houses.name(house)),
                    houses.all_cells(house), static_cast<Mask>(~board[last]), houses.name(house)};
    });
  }
}

void scan_naked_singles(const Houses& houses, Board& board) {
  const auto why = [&](int cell) { return naked_single_reason(houses, board, cell); };
  if (board.tracks_entries()) {
    // Listed without a branch, as which cells they are cannot be predicted.
    std::array<int, kMaxCells + 1> ready;
    size_t count = 0;
    for (int cell = 0, area = houses.area(); cell < area; ++cell) {
      ready[count] = cell;
      count +=
          static_cast<size_t>(((board[cell] & (board[cell] - 1)) | board.entries()[cell]) == 0);
    }
    for (const int cell : std::span(ready).first(count)) {
      board.enter(cell, board[cell]);
      board.conclude([&] { return why(cell); });
    }
    return;
  }
  // Most decided digits have long gone from their houses, so those that have not are found first.
  const Marks marks = marks_on(houses, board);
  CellSet uncleared;
  for (int house = 0; house < houses.count(); ++house) {
    const auto [once, twice] = count_marks(houses.cells(house), marks);
    const unsigned digits = twice & (once >> 16U);
    if (digits == 0) continue;
    for (const int cell : houses.cells(house)) {
      if (((marks[cell] >> 16U) & digits) != 0) uncleared.add(cell);
    }
  }
  uncleared.for_each([&](int cell) {
    for (const int peer : houses.peers(cell)) board.remove(peer, board[cell]);
    board.conclude([&] { return why(cell); });
  });
}

void scan_hidden_singles_in_lines(const Houses& houses, Board& board) {
  scan_hidden_singles(houses, 0, houses.line_count(), board);
}

void scan_hidden_singles_in_regions(const Houses& houses, Board& board) {
  scan_hidden_singles(houses, houses.line_count(), houses.count(), board);
}

}  // namespace gridsmith::internal::latin
