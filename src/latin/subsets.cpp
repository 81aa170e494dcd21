// Subsets and fish.

#include "core/vector.h"
#include "core/wording.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {
namespace {

/// Sets that must each take a different member: the digits of a house's cells, the places of its
/// digits, or the columns of one digit's rows. Subsets and fish are the same argument about them.
///
/// Sixteen such families are searched side by side: choices[i][lane] is set i of one of them.
inline constexpr int kLanes = 16;
using Choices = std::array<std::array<Mask, kLanes>, kMaxSide>;

/// Some sets with only as many members between them, which no other set can then have.
struct ClosedSet {
  int lane = 0;
  Mask sets = 0;
  Mask members = 0;
};

template <int kSize>
class ClosedSetSearch {
 public:
  ClosedSetSearch(const Choices& choices, int count, std::vector<ClosedSet>& found)
      : found_(found) {
    for (int i = 0; i < count; ++i) {
      const auto set = load<Words>(choices[i].data());
      const Words decided = where_zero(set & (set - 1));
      const Words unusable = decided | ~where_few(set);
      open_ -= ~decided;
      // Only sets that are of use in some lane are listed; the others just count as the rest.
      const bool listed = any_set(~unusable);
      index_[listed_] = i;
      sets_[listed_] = set;
      joining_[listed_] = set | unusable;
      unlisted_ |= listed ? Words{} : set;
      listed_ += listed ? 1 : 0;
    }
  }

  void run(int least_open) {
    if (listed_ < kSize || !any_set(open_ >= broadcast<Words>(least_open))) return;
    from_[listed_] = unlisted_;
    for (int i = listed_ - 1; i >= 0; --i) from_[i] = from_[i + 1] | sets_[i];
    extend<kSize>(0, 0, Words{}, Words{});
  }

 private:
  static Words where_few(Words members) {
    for (int i = 0; i < kSize; ++i) members &= members - 1;
    return where_zero(members);
  }

  template <int kMissing>
  void extend(int first, unsigned chosen, Words members, Words passed_over) {
    for (int next = first; next + kMissing <= listed_; passed_over |= sets_[next++]) {
      const Words joined = members | joining_[next];
      const Words few = where_few(joined);
      if constexpr (kMissing == 1) {
        const Words shared = few & joined & (passed_over | from_[next + 1]);
        if (any_set(shared)) [[unlikely]]
          report(chosen | bit(index_[next]), joined, shared);
      } else if (any_set(few)) {
        extend<kMissing - 1>(next + 1, chosen | bit(index_[next]), joined, passed_over);
      }
    }
  }

  void report(Mask chosen, Words members, Words shared) {
    for (int lane = 0; lane < kLanes; ++lane) {
      if (shared[lane] != 0) add({lane, chosen, members[lane]});
    }
  }
  [[gnu::noinline]] void add(const ClosedSet& closed) { found_.push_back(closed); }

  std::vector<ClosedSet>& found_;
  int listed_ = 0;
  std::array<int, kMaxSide> index_;
  std::array<Words, kMaxSide> sets_;
  /// As sets_, but full where a set is decided or too large, so that it closes nothing.
  std::array<Words, kMaxSide> joining_;
  /// The members of the listed sets from each on, and of the unlisted.
  std::array<Words, kMaxSide + 1> from_;
  Words unlisted_{};
  Words open_{};
};

/// Every `size` (2 to 4) of the first `count` sets that are closed and share a member with another
/// set. A search may be skipped where fewer than `least_open` sets are undecided, as the other sets
/// then make a smaller argument to the same effect.
std::vector<ClosedSet> find_closed_sets(const Choices& choices, int count, int size,
                                        int least_open) {
  std::vector<ClosedSet> found;
  run_vectorised([&] {
    if (size == 2) ClosedSetSearch<2>(choices, count, found).run(least_open);
    if (size == 3) ClosedSetSearch<3>(choices, count, found).run(least_open);
    if (size == 4) ClosedSetSearch<4>(choices, count, found).run(least_open);
  });
  return found;
}

/// Turns "which members has each set" into "which sets has each member".
Choices inverted(const Choices& choices, int count) {
  return run_vectorised([&] {
    Choices turned;
    for (int member = 0; member < count; ++member) {
      const Words wanted = broadcast<Words>(bit(member));
      Words sets{};
      // Subtracting all ones adds 1.
      for (int i = count - 1; i >= 0; --i) {
        sets = sets + sets - where_zero(wanted & ~load<Words>(choices[i].data()));
      }
      store(sets, turned[member].data());
    }
    return turned;
  });
}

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
  const Choices columns = columns_by_row(board, side);
  for (const ClosedSet& fish : find_closed_sets(columns, side, size, 2 * size)) {
    report_fish(houses, 0, fish, board);
  }
  for (const ClosedSet& fish : find_closed_sets(inverted(columns, side), side, size, 2 * size)) {
    report_fish(houses, side, fish, board);
  }
}

}  // namespace gridsmith::internal::latin
