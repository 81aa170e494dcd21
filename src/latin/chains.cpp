// Chains and wings.

#include <absl/container/inlined_vector.h>

#include "core/wording.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {
namespace {

/// The undecided cells, by the digits that they may hold.
struct Places {
  explicit Places(const Board& board) {
    for (int cell = 0; cell < std::ssize(board.domains()); ++cell) {
      if (!has_several(board[cell])) continue;
      if (count_bits(board[cell]) == 2) with_two_digits.add(cell);
      for (const int value : Bits(board[cell])) of[value].add(cell);
    }
  }

  std::array<CellSet, kMaxSide> of;
  CellSet with_two_digits;
};

// Both sorts of chain show that if the first cell is not some digit, the last one is. One end holds
// that digit either way, so no cell that sees both ends does.

/// Follows chains breadth first, so that each end is met by its shortest chain.
class ChainWalk {
 public:
  /// A cell that the chain forces to `value`, because `excluded` is not some digit.
  struct Link {
    int cell;
    int value;
    int excluded;
    int previous;
    int length;
  };

  ChainWalk(const Houses& houses, int longest, Board& board)
      : houses_(houses), longest_(longest), board_(board), places_(board) {}

  const Places& places() const { return places_; }
  void add(const Link& link) { links_[count_++] = link; }

  /// Walks on from the links added so far, and forgets them. `extend(link, index)` adds what
  /// follows from one, which makes the chain `step` cells longer.
  template <class Extend>
  void walk(int first, int value, int step, const Extend& extend) {
    const CellSet at_risk = houses_.peer_set(first) & places_.of[value];
    for (int index = 0; index < count_ && links_[index].length <= longest_; ++index) {
      const Link& link = links_[index];
      // The same chain is met again from its other end.
      if (link.value == value && link.cell > first) {
        const CellSet victims = at_risk & houses_.peer_set(link.cell);
        if (!victims.empty()) report(first, index, victims);
      }
      if (link.length + step <= longest_) extend(link, index);
    }
    count_ = 0;
  }

 private:
  void report(int first, int last, const CellSet& victims) {
    const Link& end = links_[last];
    victims.for_each([&](int cell) { board_.remove(cell, bit(end.value)); });
    if (board_.conclude([&] { return reason(first, last, victims); }, end.length))
      longest_ = end.length;
  }

  Reason reason(int first, int last, const CellSet& victims) const {
    const Link& end = links_[last];
    const int digit = end.value + 1;
    Reason why;
    std::vector<std::string> claims;
    for (int index = last; index >= 0; index = links_[index].previous) {
      const Link& link = links_[index];
      claims.insert(claims.begin(), say("is", houses_.name_of_cell(link.cell), link.value + 1));
      why.uses.push_back(link.cell);
      if (link.excluded == link.cell) continue;
      why.uses.push_back(link.excluded);
      if (link.previous < 0) continue;
      claims.insert(claims.begin(), say("is_not", houses_.name_of_cell(link.excluded), digit));
    }
    why.text = say("latin.chain", denial(houses_, victims, end.value, std::array{first, end.cell}),
                   houses_.name_of_cell(first), digit, listed(claims));
    why.where = houses_.names_of_cells(std::array{first, end.cell});
    return why;
  }

  const Houses& houses_;
  int longest_;
  Board& board_;
  Places places_;
  std::array<Link, 2 * kMaxCells> links_;
  int count_ = 0;
};

/// The only two places that a house has for some digit, so one of them holds it.
struct StrongLink {
  int house;
  std::array<int, 2> cells;
};
using StrongLinks = absl::InlinedVector<StrongLink, kMaxHousesOfCell * kMaxSide>;

/// Calls `visit(value, links)` for each digit that has two or more.
template <class Visit>
void for_strong_links(const Houses& houses, const Board& board, const Visit& visit) {
  std::array<Mask, kMaxHousesOfCell * kMaxSide> with_two_places;
  for (int house = 0; house < houses.count(); ++house) {
    unsigned once = 0;
    unsigned twice = 0;
    unsigned more = 0;
    for (const int cell : houses.cells(house)) {
      more |= twice & board[cell];
      twice |= once & board[cell];
      once |= board[cell];
    }
    with_two_places[house] = twice & ~more;
  }
  for (int value = 0; value < houses.side(); ++value) {
    StrongLinks links;
    for (int house = 0; house < houses.count(); ++house) {
      if (!has(with_two_places[house], value)) continue;
      const auto cells = houses.cells(house);
      unsigned two = 0;
      for (int place = 0; place < houses.side(); ++place) {
        two |= ((board[cells[place]] >> value) & 1U) << place;
      }
      links.push_back({house, {cells[lowest_bit(two)], cells[highest_bit(two)]}});
    }
    if (links.size() > 1) visit(value, links);
  }
}

// The near ends of two links see each other, so they do not both hold the digit, and a far end
// does.
void use_two_links(const Houses& houses, int value, const StrongLink& one, const StrongLink& other,
                   Board& board) {
  for (const int ends : {0, 1, 2, 3}) {
    const std::array near = {one.cells[ends / 2], other.cells[ends % 2]};
    const std::array far = {one.cells[1 - ends / 2], other.cells[1 - ends % 2]};
    if (!houses.peer_set(near[0]).has(near[1]) || far[0] == far[1] || far[0] == near[1] ||
        far[1] == near[0])
      continue;
    CellSet victims;
    (houses.peer_set(far[0]) & houses.peer_set(far[1])).for_each([&](int cell) {
      if (!has(board[cell], value)) return;
      victims.add(cell);
      board.remove(cell, bit(value));
    });
    board.conclude([&] {
      Reason why = {
          say("latin.two_links", denial(houses, victims, value, far), value + 1,
              houses.name(one.house), houses.name(other.house), houses.names_of_cells(near)),
          houses.all_cells(one.house), bit(value),
          listed({houses.name(one.house), houses.name(other.house)})};
      std::ranges::copy(houses.cells(other.house), std::back_inserter(why.uses));
      return why;
    });
  }
}

/// `fits(a, b)` is asked about the sorts of their houses: 0 for a row, 1 for a column, more for a
/// region.
template <class Fits>
void scan_two_links(const Houses& houses, Board& board, const Fits& fits) {
  for_strong_links(houses, board, [&](int value, const StrongLinks& links) {
    for (const StrongLink& one : links) {
      for (const StrongLink& other : std::span(&one + 1, links.end())) {
        if (fits(one.house / houses.side(), other.house / houses.side()))
          use_two_links(houses, value, one, other, board);
      }
    }
  });
}

/// For one digit: the cells that are each other's only rival in some house.
struct Rivals {
  CellSet cells;
  std::array<std::array<uint8_t, kMaxHousesOfCell>, kMaxCells> of;
  std::array<uint8_t, kMaxCells> count{};

  void add(int cell, int rival) {
    cells.add(cell);
    of[cell][count[cell]++] = rival;
  }
};

void scan_x_chains_of(const Houses& houses, int value, const Rivals& rivals, ChainWalk& chains) {
  rivals.cells.for_each([&](int first) {
    CellSet excluded;
    CellSet forced;
    const auto exclude = [&](int cell, int previous, int length) {
      excluded.add(cell);
      for (int i = 0; i < rivals.count[cell]; ++i) {
        const int rival = rivals.of[cell][i];
        if (!forced.has(rival)) chains.add({rival, value, cell, previous, length});
        forced.add(rival);
      }
    };
    exclude(first, -1, 2);
    chains.walk(first, value, 2, [&](const ChainWalk::Link& link, int index) {
      ((houses.peer_set(link.cell) & rivals.cells) - excluded).for_each([&](int cell) {
        exclude(cell, index, link.length + 2);
      });
    });
  });
}

}  // namespace

void scan_xy_chains(const Houses& houses, int longest, Board& board) {
  ChainWalk chains(houses, longest, board);
  const Places& places = chains.places();
  // By digit, the two-digit cells that the walk has not yet taken that digit from.
  std::array<CellSet, kMaxSide> fresh;
  places.with_two_digits.for_each([&](int first) {
    for (const int value : Bits(board[first])) {
      if ((houses.peer_set(first) & places.with_two_digits &
           places.of[lowest_bit(board[first] & ~bit(value))])
              .empty())
        continue;
      unsigned begun = 0;
      const auto exclude = [&](int cell, int lost, int previous, int length) {
        chains.add({cell, lowest_bit(board[cell] & ~bit(lost)), cell, previous, length});
      };
      exclude(first, value, -1, 1);
      chains.walk(first, value, 1, [&](const ChainWalk::Link& link, int index) {
        CellSet& unmet = fresh[link.value];
        if (!has(begun, link.value)) unmet = places.with_two_digits & places.of[link.value];
        begun |= bit(link.value);
        const CellSet next = unmet & houses.peer_set(link.cell);
        unmet = unmet - next;
        next.for_each([&](int cell) {
          if (cell != first || link.value != value)
            exclude(cell, link.value, index, link.length + 1);
        });
      });
    }
  });
}

void scan_x_chains(const Houses& houses, int longest, Board& board) {
  ChainWalk chains(houses, longest, board);
  for_strong_links(houses, board, [&](int value, const StrongLinks& links) {
    Rivals rivals;
    for (const StrongLink& link : links) {
      rivals.add(link.cells[0], link.cells[1]);
      rivals.add(link.cells[1], link.cells[0]);
    }
    scan_x_chains_of(houses, value, rivals, chains);
  });
}

void scan_skyscrapers(const Houses& houses, Board& board) {
  scan_two_links(houses, board, [](int one, int other) { return one == other && one < 2; });
}

void scan_kites(const Houses& houses, Board& board) {
  scan_two_links(houses, board, [](int one, int other) { return one == 0 && other == 1; });
}

void scan_turbot_fish(const Houses& houses, Board& board) {
  scan_two_links(houses, board, [](int /*one*/, int other) { return other > 1; });
}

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
        return Reason{say("latin.xyz_wing", denial(houses, seeing_all, value, three),
                          houses.name_of_cell(pivot), digit_names(board[pivot], "or"), value + 1),
                      three, houses.all_digits(), houses.names_of_cells(three)};
      });
    };
    wings.for_each([&](int first) {
      if ((board[first] & ~board[pivot]) == 0)
        wings.for_each([&](int second) { try_wings(first, second); });
    });
  }
}

}  // namespace gridsmith::internal::latin
