#include <algorithm>

#include "core/text.h"
#include "kinds/hashi/techniques.h"

namespace gridsmith::internal::hashi {
namespace {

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
  Groups(const Chart& chart, const Board& board) : nodes_(chart.network.island_count()) {
    for (int island = 0; island < chart.network.island_count(); ++island) {
      const int lacking = chart.number(island) == kUnnumbered ? kEndless : chart.number(island);
      nodes_[island] = {island, lacking, {}};
    }
    for (int pair = 0; pair < chart.network.pair_count(); ++pair) {
      const int sure = fewest(board[pair]);
      if (sure == 0) continue;
      const auto [first, second] = chart.network.ends(pair);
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
  Finishes(const Chart& chart, const Groups& groups, int largest, int island, Board& board)
      : chart_(chart),
        groups_(groups),
        largest_(largest),
        island_(island),
        pairs_(chart.network.pairs_of(island)),
        board_(board) {}

  /// Keeps the values that some finish has which closes no group.
  void report() {
    extend(0, groups_.lacking(island_));
    if (closing_pairs_ == 0) return;
    if (kept_[0] == 0) {
      board_.contradiction([&] { return reason("every way", ""); });
      return;
    }
    for (size_t i = 0; i < pairs_.size(); ++i) board_.keep(pairs_[i], kept_[i]);
    board_.conclude([&] { return reason("any other way", cat(claims(), ": ")); });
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
      const int neighbour = chart_.network.far_end(pairs_[i], island_);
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
      if (kept_[i] != board_[pairs_[i]]) claims.push_back(chart_.claim(pairs_[i], kept_[i]));
    }
    return listed(claims);
  }

  Reason reason(std::string_view ways, const std::string& conclusion) const {
    Reason reason = {
        cat(conclusion, ways, " of finishing ", chart_.island_name(island_),
            " cuts off a group of ", smallest_closed_ < largest_closed_ ? "up to " : "",
            largest_closed_, " islands from the rest"),
        {}};
    std::vector<int> leaders = {groups_.leader(island_)};
    for (const int i : Bits(closing_pairs_)) {
      leaders.push_back(groups_.leader(chart_.network.far_end(pairs_[i], island_)));
    }
    for (int pair = 0; pair < chart_.network.pair_count(); ++pair) {
      const int leader = groups_.leader(chart_.network.ends(pair)[0]);
      const bool inside = fewest(board_[pair]) > 0 && std::ranges::count(leaders, leader) > 0;
      if (inside || std::ranges::count(pairs_, pair) > 0) reason.uses.push_back(pair);
    }
    return reason;
  }

  const Chart& chart_;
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

}  // namespace

void find_closed_pairs(const Chart& chart, Board& board) {
  if (chart.network.island_count() == 2) return;
  for (int pair = 0; pair < chart.network.pair_count(); ++pair) {
    const int first = chart.network.ends(pair)[0];
    const int second = chart.network.ends(pair)[1];
    const int number = chart.number(first);
    if (number != chart.number(second) || number == kUnnumbered || number > kMaxBridges) continue;
    board.remove(pair, bit(number));
    board.conclude([&] {
      return Reason{
          cat(number == 1 ? "a bridge" : "two bridges", " between ", chart.island_name(first),
              " and ", chart.island_name(second), " would cut them off from the rest"),
          {pair}};
    });
  }
}

void find_closed_groups(const Chart& chart, int largest, Board& board) {
  if (std::ranges::all_of(board.domains(), is_single)) return;
  const Groups groups(chart, board);
  largest = std::min(largest, chart.network.island_count() - 1);
  for (int island = 0; island < chart.network.island_count(); ++island) {
    const int lacking = groups.lacking(island);
    const Group& group = groups.of(island);
    if (lacking <= 0 || lacking > kMaxNumber) continue;
    if (group.islands > largest || group.lacking > 2 * lacking) continue;
    Finishes(chart, groups, largest, island, board).report();
  }
}

}  // namespace gridsmith::internal::hashi
