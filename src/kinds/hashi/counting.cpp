#include "core/text.h"
#include "kinds/hashi/tally.h"
#include "kinds/hashi/techniques.h"

namespace gridsmith::internal::hashi {
namespace {

Reason about_island(const Chart& chart, int island, const std::string& predicate) {
  const auto pairs = chart.network.pairs_of(island);
  return {cat(chart.island_name(island), ' ', predicate), {pairs.begin(), pairs.end()}};
}

/// One move that narrows each of the island's pairs to what `allowed` makes of its open values.
template <class Allowed, class Cause>
void narrow_pairs(const Chart& chart, int island, Board& board, Allowed allowed, Cause cause) {
  const auto pairs = chart.network.pairs_of(island);
  for (const int pair : pairs) board.keep(pair, allowed(board[pair]));
  board.conclude([&] {
    std::vector<std::string> claims;
    for (const int pair : pairs) {
      const Mask left = board[pair] & allowed(board[pair]);
      if (left != board[pair]) claims.push_back(chart.claim(pair, left));
    }
    return about_island(chart, island, cat(cause(), ", so ", listed(claims)));
  });
}

}  // namespace

void find_crossings(const Chart& chart, int island, Board& board) {
  for (const int pair : chart.network.pairs_of(island)) {
    // Each pair is looked at from its first island only, so that it makes one move.
    if (fewest(board[pair]) == 0 || chart.network.ends(pair)[0] != island) continue;
    const auto crossings = chart.network.crossings(pair);
    for (const int other : crossings) board.keep(other, kNoBridge);
    board.conclude([&] {
      std::vector<std::string> names;
      for (const int other : crossings) {
        if (board[other] != kNoBridge) names.push_back(chart.pair_name(other));
      }
      return Reason{cat("no bridge can join ", listed(names, "or"), ": it would cross the one at ",
                        chart.pair_name(pair)),
                    {pair}};
    });
  }
}

void find_island_limit(const Chart& chart, int island, Board& board) {
  if (chart.number(island) == kUnnumbered) return;
  const Tally tally = tally_of(chart.network, island, board.domains());
  const int sure = tally.sure;
  const int lacking = chart.number(island) - sure;
  if (lacking < 0) {
    board.contradiction(
        [&] { return about_island(chart, island, cat("has ", counted(sure, "bridge"))); });
  } else if (lacking < kMaxBridges && tally.room > chart.number(island)) {
    narrow_pairs(
        chart, island, board, [&](Mask open) { return at_most(fewest(open) + lacking); },
        [&] { return lacking == 0 ? "needs no more bridges" : "needs only one more bridge"; });
  }
}

void find_just_enough(const Chart& chart, int island, Board& board) {
  if (chart.number(island) == kUnnumbered) return;
  const Tally tally = tally_of(chart.network, island, board.domains());
  const int room = tally.room;
  const auto cause = [&] {
    return room == 0 ? "has no room for a bridge"
                     : cat("has room for only ", counted(room, "bridge"));
  };
  if (room < chart.number(island)) {
    board.contradiction([&] { return about_island(chart, island, cause()); });
  } else if (room == chart.number(island) && tally.sure < room) {
    narrow_pairs(
        chart, island, board, [](Mask open) { return bit(most(open)); }, cause);
  }
}

void find_one_to_spare(const Chart& chart, int island, Board& board) {
  if (chart.number(island) == kUnnumbered) return;
  const Tally tally = tally_of(chart.network, island, board.domains());
  const int room = tally.room;
  if (room != chart.number(island) + 1) return;
  narrow_pairs(
      chart, island, board,
      [](Mask open) { return most(open) == kMaxBridges ? kSomeBridge : kAnyBridges; },
      [&] { return cat("has room for ", room, " bridges and can leave out only one"); });
}

}  // namespace gridsmith::internal::hashi
