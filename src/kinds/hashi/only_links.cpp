#include <algorithm>

#include "core/text.h"
#include "kinds/hashi/techniques.h"

namespace gridsmith::internal::hashi {
namespace {

/// A depth-first walk over the pairs that can still have a bridge. A pair is an only link when
/// nothing beyond it leads back to an island that was reached before it (Tarjan's method).
class LinkWalk {
 public:
  LinkWalk(const Chart& chart, Board& board)
      : chart_(chart), board_(board), order_(chart.network.island_count(), kUnreached) {}

  void report() {
    visit(0, -1);
    if (reached_ < chart_.network.island_count()) find_cut_off_part(chart_, board_);
  }

 private:
  static constexpr int kUnreached = -1;

  /// Returns the earliest island that the walk from here leads back to.
  int visit(int island, int entry) {
    int earliest = order_[island] = reached_++;
    for (const int pair : chart_.network.pairs_of(island)) {
      if (pair == entry || board_[pair] == kNoBridge) continue;
      const int next = chart_.network.far_end(pair, island);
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
      const int smaller = std::min(beyond, chart_.network.island_count() - beyond);
      return Reason{cat(chart_.claim(pair, board_[pair] & kSomeBridge),
                        ": it is the only way left to connect ",
                        smaller == 1 ? "one island" : cat("a group of ", smaller, " islands"),
                        " with the rest"),
                    pairs_leaving(first)};
    });
  }

  std::vector<int> pairs_leaving(int first) const {
    std::vector<int> pairs;
    for (int pair = 0; pair < chart_.network.pair_count(); ++pair) {
      const auto [a, b] = chart_.network.ends(pair);
      if ((order_[a] >= first) != (order_[b] >= first)) pairs.push_back(pair);
    }
    return pairs;
  }

  const Chart& chart_;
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

Reason cut_off_reason(const Chart& chart, const std::vector<int>& part) {
  const std::string name = chart.island_name(part.front());
  Reason reason = {part.size() == 1 ? cat(name, " is cut off from the rest")
                                    : cat("a group of ", part.size(), " islands, with ", name,
                                          ", is cut off from the rest"),
                   {}};
  for (const int island : part) {
    for (const int pair : chart.network.pairs_of(island)) {
      const int neighbour = chart.network.far_end(pair, island);
      if (std::ranges::find(part, neighbour) == part.end()) reason.uses.push_back(pair);
    }
  }
  return reason;
}

}  // namespace

void find_cut_off_part(const Chart& chart, Board& board) {
  std::vector<uint8_t> seen(chart.network.island_count());
  std::vector<int> smallest = part_around(chart.network, board, 0, seen);
  if (smallest.size() == seen.size()) return;
  board.contradiction([&] {
    for (int island = 0; island < chart.network.island_count(); ++island) {
      if (seen[island] != 0) continue;
      std::vector<int> part = part_around(chart.network, board, island, seen);
      if (part.size() < smallest.size()) smallest = std::move(part);
    }
    return cut_off_reason(chart, smallest);
  });
}

void find_only_links(const Chart& chart, Board& board) { LinkWalk(chart, board).report(); }

}  // namespace gridsmith::internal::hashi
