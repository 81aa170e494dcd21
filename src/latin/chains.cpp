// Chains and wings.

#include <absl/container/inlined_vector.h>

#include "core/wording.h"
#include "latin/closed_sets.h"
#include "latin/techniques.h"

namespace gridsmith::internal::latin {
namespace {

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
      : houses_(houses),
        longest_(longest),
        board_(board),
        places_(places_in(board.domains(), houses.side())) {}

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
using StrongLinks = absl::InlinedVector<StrongLink, kMaxHouses>;

/// Calls `visit(value, links)` for each digit that has two or more in the first `house_count`.
template <class Visit>
void for_strong_links(const Houses& houses, int house_count, const Board& board,
                      const Visit& visit) {
  // Sets of houses, by the digit that they have two places for.
  std::array<CellSet, kMaxSide> with_two_places;
  for (int house = 0; house < house_count; ++house) {
    unsigned once = 0;
    unsigned twice = 0;
    unsigned more = 0;
    for (const int cell : houses.cells(house)) {
      more |= twice & board[cell];
      twice |= once & board[cell];
      once |= board[cell];
    }
    for (const int value : Bits(twice & ~more)) with_two_places[value].add(house);
  }
  for (int value = 0; value < houses.side(); ++value) {
    if (with_two_places[value].count() < 2) continue;
    StrongLinks links;
    with_two_places[value].for_each([&](int house) {
      std::array<int, 2> two{};
      for (const int cell : houses.cells(house)) {
        const bool is_place = has(board[cell], value);
        two = {is_place ? two[1] : two[0], is_place ? cell : two[1]};
      }
      links.push_back({house, two});
    });
    visit(value, links);
  }
}

/// Bit 2i + j says that end i of `one` sees end j of `other`. None does if the two share a cell.
unsigned joined_ends(const Houses& houses, const StrongLink& one, const StrongLink& other) {
  unsigned joined = 0;
  unsigned shared = 0;
  for (const int ends : {0, 1, 2, 3}) {
    const int cell = one.cells[ends / 2];
    joined |= unsigned{houses.peer_set(cell).has(other.cells[ends % 2])} << ends;
    shared |= unsigned{cell == other.cells[ends % 2]};
  }
  return joined * (1 - shared);
}

// The near ends of two links see each other, so they do not both hold the digit, and a far end
// does.
void use_two_links(const Houses& houses, int value, const CellSet& places, const StrongLink& one,
                   const StrongLink& other, unsigned joined, Board& board) {
  for (const int ends : Bits(joined)) {
    const std::array near = {one.cells[ends / 2], other.cells[ends % 2]};
    const std::array far = {one.cells[1 - ends / 2], other.cells[1 - ends % 2]};
    const CellSet victims = houses.peer_set(far[0]) & houses.peer_set(far[1]) & places;
    if (victims.empty()) continue;
    victims.for_each([&](int cell) { board.remove(cell, bit(value)); });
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

/// `fits(a, b)` is asked about their houses, the earlier first.
template <class Fits>
void scan_two_links(const Houses& houses, int house_count, Board& board, const Fits& fits) {
  const Places places = places_in(board.domains(), houses.side());
  for_strong_links(houses, house_count, board, [&](int value, const StrongLinks& links) {
    for (const StrongLink& one : links) {
      for (const StrongLink& other : std::span(&one + 1, links.end())) {
        if (!fits(one.house, other.house)) continue;
        if (const unsigned joined = joined_ends(houses, one, other); joined != 0)
          use_two_links(houses, value, places.of[value], one, other, joined, board);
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

/// Walks the XY-chains that start by taking `value` from `first`.
void walk_xy_chains(const Houses& houses, int first, int value, const Board& board,
                    ChainWalk& chains) {
  const Places& places = chains.places();
  // By digit, the two-digit cells that the walk has not yet taken that digit from.
  std::array<CellSet, kMaxSide> fresh;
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
      if (cell != first || link.value != value) exclude(cell, link.value, index, link.length + 1);
    });
  });
}

/// Nearly every walk finds nothing, and this tells which far sooner. It has the two-digit cells as
/// the bits of a word: bit 2i for the i-th losing its lower digit, and the next for its higher.
class LossGraph {
 public:
  static constexpr int kMostCells = 32;

  LossGraph(const Houses& houses, const Places& places, const Board& board)
      : houses_(houses), places_(places) {
    std::array<uint64_t, kMaxHouses> in_house;
    std::fill_n(in_house.begin(), houses.count(), 0);
    int count = 0;
    places.with_two_digits.for_each([&](int cell) {
      for (const int house : houses.houses_of(cell)) in_house[house] |= uint64_t{3} << count;
      const auto add = [&](int value) {
        of_value_[value] |= uint64_t{1} << count;
        losses_[count++] = {cell, value};
      };
      add(lowest_bit(board[cell]));
      add(highest_bit(board[cell]));
    });
    count_ = count;
    for (int loss = 0; loss < count; loss += 2) {
      uint64_t peers = 0;
      for (const int house : houses.houses_of(losses_[loss].cell)) peers |= in_house[house];
      peers &= ~(uint64_t{3} << loss);
      reached_[loss] = peers & of_value_[losses_[loss + 1].value];
      reached_[loss + 1] = peers & of_value_[losses_[loss].value];
    }
  }

  /// The starts of the chains of up to `longest` cells that remove something. To be asked once.
  uint64_t useful_starts(int longest) {
    Pairs pairs;
    for (int loss = 0; loss < count_; ++loss) pairs.add(loss, reached_[loss]);
    for (int length = 2; length < longest && lengthen(pairs);) ++length;
    pairs.count = 0;
    for (int start = 0; start < count_; ++start) {
      // An end is left with the digit that the start lost. Each chain is met from both.
      const uint64_t ends = other_digits(reached_[start]) & of_value_[losses_[start].value];
      pairs.add(start, ends & ~uint64_t{3} << (start & ~1));
    }
    uint64_t useful = 0;
    for (const auto [start, end] : pairs.all()) {
      const CellSet victims = houses_.peer_set(losses_[start].cell) &
                              houses_.peer_set(losses_[end].cell) &
                              places_.of[losses_[start].value];
      useful |= uint64_t{!victims.empty()} << start;
    }
    return useful;
  }

  struct Loss {
    int cell;
    int value;
  };
  Loss loss(int number) const { return losses_[number]; }

 private:
  static constexpr int kMostLosses = 2 * kMostCells;

  /// Pairs of losses in one list, as how many each has cannot be predicted.
  struct Pairs {
    std::array<std::array<uint8_t, 2>, kMostLosses * kMostLosses> list;
    size_t count = 0;

    std::span<const std::array<uint8_t, 2>> all() const { return {list.data(), count}; }
    void add(int first, uint64_t seconds) {
      size_t end = count;
      const auto add_next = [&] {
        list[end] = {static_cast<uint8_t>(first),
                     static_cast<uint8_t>(std::countr_zero(seconds | uint64_t{1} << 63U))};
        end += seconds != 0 ? 1 : 0;
        seconds &= seconds - 1;
      };
      do {
        add_next();
        add_next();
      } while (seconds != 0);
      count = end;
    }
  };

  static uint64_t other_digits(uint64_t losses) {
    constexpr uint64_t kLower = 0x5555'5555'5555'5555;
    return (losses & kLower) << 1U | (losses >> 1U & kLower);
  }

  /// Lets chains have one cell more. False if that reaches nothing new.
  bool lengthen(const Pairs& steps) {
    std::array<uint64_t, kMostLosses> before;
    std::copy_n(reached_.begin(), count_, before.begin());
    uint64_t gained = 0;
    for (const auto [loss, next] : steps.all()) {
      gained |= before[next] & ~before[loss];
      reached_[loss] |= before[next];
    }
    return gained != 0;
  }

  const Houses& houses_;
  const Places& places_;
  int count_ = 0;
  std::array<Loss, kMostLosses> losses_;
  std::array<uint64_t, kMaxSide> of_value_{};
  /// The losses that follow from each: at first, those that follow at once.
  std::array<uint64_t, kMostLosses> reached_;
};

}  // namespace

void scan_xy_chains(const Houses& houses, int longest, Board& board) {
  ChainWalk chains(houses, longest, board);
  const Places& places = chains.places();
  const auto walk = [&](int first, int value) {
    walk_xy_chains(houses, first, value, board, chains);
  };
  if (places.with_two_digits.count() <= LossGraph::kMostCells) {
    LossGraph graph(houses, places, board);
    for (const int start : Bits(graph.useful_starts(longest)))
      walk(graph.loss(start).cell, graph.loss(start).value);
    return;
  }
  places.with_two_digits.for_each([&](int first) {
    for (const int value : Bits(board[first])) walk(first, value);
  });
}

void scan_x_chains(const Houses& houses, int longest, Board& board) {
  ChainWalk chains(houses, longest, board);
  for_strong_links(houses, houses.count(), board, [&](int value, const StrongLinks& links) {
    Rivals rivals;
    for (const StrongLink& link : links) {
      rivals.add(link.cells[0], link.cells[1]);
      rivals.add(link.cells[1], link.cells[0]);
    }
    scan_x_chains_of(houses, value, rivals, chains);
  });
}

void scan_skyscrapers(const Houses& houses, Board& board) {
  scan_two_links(houses, houses.line_count(), board, [&](int one, int other) {
    return (one < houses.side()) == (other < houses.side());
  });
}

void scan_kites(const Houses& houses, Board& board) {
  scan_two_links(houses, houses.line_count(), board,
                 [&](int one, int other) { return one < houses.side() && other >= houses.side(); });
}

void scan_turbot_fish(const Houses& houses, Board& board) {
  scan_two_links(houses, houses.count(), board,
                 [&](int /*one*/, int other) { return other >= houses.line_count(); });
}

// A pivot {x, y, z} sees the wings {x, z} and {y, z}. Whichever digit it takes, one of the three is
// z.
void scan_xyz_wings(const Houses& houses, Board& board) {
  const Places places = places_in(board.domains(), houses.side());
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
