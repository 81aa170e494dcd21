#include <algorithm>

#include "core/wording.h"
#include "kinds/hashi/logic.h"

namespace gridsmith::internal::hashi {
namespace {

/// The most islands that a person takes in as one group without tracing it.
constexpr int kSmallGroup = 4;

/// Islands that sure bridges join.
struct Group {
  int islands = 0;
  /// Bridge ends that its islands still need. A group that lacks none is closed.
  int lacking = 0;
};

/// An unnumbered island can always take another bridge, so no count closes its group.
constexpr int kEndless = 1000;

/// All islands, sorted into their groups.
class Groups {
 public:
  Groups(const Grid& grid, const Board& board) : nodes_(grid.network.island_count()) {
    for (int island = 0; island < grid.network.island_count(); ++island) {
      const int lacking = grid.number(island) == kUnnumbered ? kEndless : grid.number(island);
      nodes_[island] = {island, lacking, {}};
    }
    for (int pair = 0; pair < grid.network.pair_count(); ++pair) {
      const int sure = fewest(board[pair]);
      if (sure == 0) continue;
      const auto [first, second] = grid.network.ends(pair);
      nodes_[first].lacking -= sure;
      nodes_[second].lacking -= sure;
      join(root(first), root(second));
    }
    // Every parent comes before its children, so one pass points all islands at their leaders.
    for (Node& node : nodes_) {
      node.parent = nodes_[node.parent].parent;
      Group& group = nodes_[node.parent].group;
      ++group.islands;
      group.lacking += node.lacking;
    }
  }

  /// The first island of the island's group.
  int leader(int island) const { return nodes_[island].parent; }
  const Group& of(int island) const { return nodes_[leader(island)].group; }
  int lacking(int island) const { return nodes_[island].lacking; }

 private:
  struct Node {
    int parent;
    int lacking;
    Group group;
  };

  int root(int island) {
    while (nodes_[island].parent != island) {
      island = nodes_[island].parent = nodes_[nodes_[island].parent].parent;
    }
    return island;
  }
  void join(int a, int b) { nodes_[std::max(a, b)].parent = std::min(a, b); }

  std::vector<Node> nodes_;
};

/// The ways to give one island the bridges that it lacks, and which of them close a group.
class Finishes {
 public:
  Finishes(const Grid& grid, const Groups& groups, int largest, int island, Board& board)
      : grid_(grid),
        groups_(groups),
        largest_(largest),
        island_(island),
        pairs_(grid.network.pairs_of(island)),
        board_(board) {}

  /// Keeps the values that some finish has which closes no group.
  void report() {
    extend(0, groups_.lacking(island_));
    if (closing_pairs_ == 0) return;
    if (kept_[0] == 0) {
      board_.contradiction([&] {
        return reason(say("hashi.always_closes", grid_.island_name(island_), closed_size()));
      });
      return;
    }
    for (size_t i = 0; i < pairs_.size(); ++i) board_.keep(pairs_[i], kept_[i]);
    board_.conclude([&] {
      return reason(say("hashi.closes", claims(), grid_.island_name(island_), closed_size()));
    });
  }

 private:
  void extend(size_t next, int lacking) {
    if (next == pairs_.size()) {
      if (lacking == 0) judge();
      return;
    }
    const Mask open = board_[pairs_[next]];
    for (const int value : Bits(open)) {
      added_[next] = value - fewest(open);
      if (added_[next] <= lacking) extend(next + 1, lacking - added_[next]);
    }
  }

  /// The new bridges join some groups into one, and supply two ends each.
  void judge() {
    Group joined = groups_.of(island_);
    std::array<int, 5> leaders{};
    leaders.fill(groups_.leader(island_));
    unsigned used = 0;
    for (size_t i = 0; i < pairs_.size(); ++i) {
      if (added_[i] == 0) continue;
      used |= 1U << i;
      const int neighbour = grid_.network.far_end(pairs_[i], island_);
      if (std::ranges::find(leaders, groups_.leader(neighbour)) != leaders.end()) continue;
      leaders[i] = groups_.leader(neighbour);
      joined.islands += groups_.of(neighbour).islands;
      joined.lacking += groups_.of(neighbour).lacking;
    }
    if (joined.lacking == 2 * groups_.lacking(island_) && joined.islands <= largest_) {
      closing_pairs_ |= used;
      largest_closed_ = std::max(largest_closed_, joined.islands);
      smallest_closed_ = std::min(smallest_closed_, joined.islands);
      return;
    }
    for (size_t i = 0; i < pairs_.size(); ++i) {
      kept_[i] |= bit(fewest(board_[pairs_[i]]) + added_[i]);
    }
  }

  std::string claims() const {
    std::vector<std::string> claims;
    for (size_t i = 0; i < pairs_.size(); ++i) {
      if (kept_[i] != board_[pairs_[i]]) claims.push_back(grid_.claim(pairs_[i], kept_[i]));
    }
    return listed(claims);
  }

  std::string closed_size() const {
    return smallest_closed_ < largest_closed_ ? say("hashi.up_to", largest_closed_)
                                              : cat(largest_closed_);
  }

  Reason reason(std::string text) const {
    Reason reason = {.text = std::move(text), .where = grid_.island_name(island_)};
    std::vector<int> leaders = {groups_.leader(island_)};
    for (const int i : Bits(closing_pairs_)) {
      leaders.push_back(groups_.leader(grid_.network.far_end(pairs_[i], island_)));
    }
    for (int pair = 0; pair < grid_.network.pair_count(); ++pair) {
      const int leader = groups_.leader(grid_.network.ends(pair)[0]);
      const bool inside = fewest(board_[pair]) > 0 && std::ranges::count(leaders, leader) > 0;
      if (inside || std::ranges::count(pairs_, pair) > 0) reason.uses.push_back(pair);
    }
    return reason;
  }

  const Grid& grid_;
  const Groups& groups_;
  int largest_;
  int island_;
  std::span<const int> pairs_;
  Board& board_;

  // By position in `pairs_`.
  std::array<int, 4> added_{};
  std::array<Mask, 4> kept_{};
  unsigned closing_pairs_ = 0;

  int smallest_closed_ = kMaxSide * kMaxSide;
  int largest_closed_ = 0;
};

/// A quick no for most islands. To close its group, an island must get all that it lacks from its
/// own group and from groups that lack no more than is left to supply.
bool may_close(const Grid& grid, const Groups& groups, int island, const Board& board) {
  const int left = 2 * groups.lacking(island) - groups.of(island).lacking;
  int supply = 0;
  for (const int pair : grid.network.pairs_of(island)) {
    const int neighbour = grid.network.far_end(pair, island);
    if (groups.leader(neighbour) == groups.leader(island) || groups.of(neighbour).lacking <= left)
      supply += most(board[pair]) - fewest(board[pair]);
  }
  return supply >= groups.lacking(island);
}

// A group that lacks no bridge can have none to the other islands. So unless it is all of them, no
// solution finishes an island in a way that closes one.
void avoid_closed_groups(const Grid& grid, int largest, Board& board) {
  if (std::ranges::all_of(board.domains(), is_single)) return;
  const Groups groups(grid, board);
  largest = std::min(largest, grid.network.island_count() - 1);
  for (int island = 0; island < grid.network.island_count(); ++island) {
    const int lacking = groups.lacking(island);
    const Group& group = groups.of(island);
    if (lacking <= 0 || lacking > kMaxNumber) continue;
    if (group.islands > largest || group.lacking > 2 * lacking) continue;
    if (may_close(grid, groups, island, board))
      Finishes(grid, groups, largest, island, board).report();
  }
}

}  // namespace

// Two 1s that share their bridge, or two 2s that share both, have none left for other islands.
void find_closed_pairs(const Grid& grid, Board& board) {
  if (grid.network.island_count() == 2) return;
  for (int pair = 0; pair < grid.network.pair_count(); ++pair) {
    const int first = grid.network.ends(pair)[0];
    const int second = grid.network.ends(pair)[1];
    const int number = grid.number(first);
    if (number != grid.number(second) || number == kUnnumbered || number > kMaxBridges) continue;
    board.remove(pair, bit(number));
    board.conclude([&] {
      return Reason{
          say("hashi.closed_pair", grid.island_name(first), grid.island_name(second), number),
          {pair}};
    });
  }
}

void find_small_closed_groups(const Grid& grid, Board& board) {
  avoid_closed_groups(grid, kSmallGroup, board);
}

void find_closed_groups(const Grid& grid, Board& board) {
  avoid_closed_groups(grid, grid.network.island_count(), board);
}

namespace {

/// A depth-first walk over the pairs that can still have a bridge. A pair is an only link when
/// nothing beyond it leads back to an island that was reached before it (Tarjan's method).
class LinkWalk {
 public:
  LinkWalk(const Grid& grid, Board& board)
      : grid_(grid), board_(board), order_(grid.network.island_count(), kUnreached) {}

  void report() {
    visit(0, -1);
    if (reached_ < grid_.network.island_count()) find_cut_off_part(grid_, board_);
  }

 private:
  static constexpr int kUnreached = -1;

  /// Returns the earliest island that the walk from here leads back to.
  int visit(int island, int entry) {
    int earliest = order_[island] = reached_++;
    for (const int pair : grid_.network.pairs_of(island)) {
      if (pair == entry || board_[pair] == kNoBridge) continue;
      const int next = grid_.network.far_end(pair, island);
      if (order_[next] != kUnreached) {
        earliest = std::min(earliest, order_[next]);
        continue;
      }
      const int back = visit(next, pair);
      if (back > order_[island]) require_link(pair, order_[next]);
      earliest = std::min(earliest, back);
    }
    return earliest;
  }

  /// The part beyond `pair` is the islands reached from the `first`th on.
  void require_link(int pair, int first) {
    board_.keep(pair, kSomeBridge);
    board_.conclude([&] {
      const int beyond = reached_ - first;
      const int smaller = std::min(beyond, grid_.network.island_count() - beyond);
      return Reason{say("hashi.only_link", grid_.claim(pair, board_[pair] & kSomeBridge), smaller),
                    pairs_leaving(first)};
    });
  }

  std::vector<int> pairs_leaving(int first) const {
    std::vector<int> pairs;
    for (int pair = 0; pair < grid_.network.pair_count(); ++pair) {
      const auto [a, b] = grid_.network.ends(pair);
      if ((order_[a] >= first) != (order_[b] >= first)) pairs.push_back(pair);
    }
    return pairs;
  }

  const Grid& grid_;
  Board& board_;
  std::vector<int> order_;
  int reached_ = 0;
};

/// The islands that `start` can still be connected with, which are marked in `seen`.
std::vector<int> part_around(const Network& network, const Board& board, int start,
                             std::vector<uint8_t>& seen) {
  std::vector<int> part;
  part.reserve(network.island_count());
  part.push_back(start);
  seen[start] = 1;
  for (size_t next = 0; next < part.size(); ++next) {
    const int island = part[next];
    for (const int pair : network.pairs_of(island)) {
      const int neighbour = network.far_end(pair, island);
      if (board[pair] == kNoBridge || seen[neighbour] != 0) continue;
      seen[neighbour] = 1;
      part.push_back(neighbour);
    }
  }
  return part;
}

Reason cut_off_reason(const Grid& grid, const std::vector<int>& part) {
  const std::string name = grid.island_name(part.front());
  Reason reason = {part.size() == 1 ? say("hashi.island_cut_off", name)
                                    : say("hashi.group_cut_off", part.size(), name),
                   {}};
  for (const int island : part) {
    for (const int pair : grid.network.pairs_of(island)) {
      const int neighbour = grid.network.far_end(pair, island);
      if (std::ranges::find(part, neighbour) == part.end()) reason.uses.push_back(pair);
    }
  }
  return reason;
}

}  // namespace

void find_cut_off_part(const Grid& grid, Board& board) {
  std::vector<uint8_t> seen(grid.network.island_count());
  std::vector<int> smallest = part_around(grid.network, board, 0, seen);
  if (smallest.size() == seen.size()) return;
  board.contradiction([&] {
    for (int island = 0; island < grid.network.island_count(); ++island) {
      if (seen[island] != 0) continue;
      std::vector<int> part = part_around(grid.network, board, island, seen);
      if (part.size() < smallest.size()) smallest = std::move(part);
    }
    return cut_off_reason(grid, smallest);
  });
}

// Without a bridge on the last pair that can join two parts, they would stay apart.
void find_only_links(const Grid& grid, Board& board) { LinkWalk(grid, board).report(); }

}  // namespace gridsmith::internal::hashi
