#include <algorithm>

#include <absl/container/fixed_array.h>

#include "core/wording.h"
#include "kinds/hashi/logic.h"

namespace gridsmith::internal::hashi {
namespace {

/// The bridges that an island's pairs are sure to have, and the most that they have room for.
struct Bounds {
  int sure = 0;
  int room = 0;
};

/// Always adds up four pairs, as a loop of uncertain length costs more than the padding does.
inline Bounds bounds_of(const Network& network, int island, std::span<const Mask> domains) {
  // By open values: the fewest bridges in the low four bits, the most in the high four.
  static constexpr std::array<uint8_t, kAnyBridges + 1> kByOpen = {0x00, 0x00, 0x11, 0x10,
                                                                   0x22, 0x20, 0x21, 0x20};
  const size_t count = network.pairs_of(island).size();
  if (count == 0) return {};
  int sum = 0;
#pragma GCC unroll 4
  for (size_t port = 0; port < 4; ++port) {
    sum += kByOpen[domains[network.padded_pairs_of(island)[port]]] * static_cast<int>(port < count);
  }
  return {sum % 16, sum / 16};
}

Reason about_island(const Grid& grid, int island, std::string text) {
  const auto pairs = grid.network.pairs_of(island);
  return {.text = std::move(text),
          .uses = {pairs.begin(), pairs.end()},
          .where = grid.island_name(island)};
}

/// What a player sees at an island: the bridges that it still needs, and where they can go.
std::string need_and_room(const Grid& grid, int island, const Board& board) {
  const Bounds bounds = bounds_of(grid.network, island, board.domains());
  const int lacking = grid.number(island) - bounds.sure;
  const std::string need =
      say(bounds.sure == 0 ? "hashi.needs" : "hashi.needs_more", grid.island_name(island), lacking);
  std::string neighbour;
  std::vector<std::string> ways;
  for (const int pair : grid.network.pairs_of(island)) {
    if (is_single(board[pair])) continue;
    neighbour = cell_name(grid.cell(grid.network.far_end(pair, island)));
    ways.push_back(say("hashi.way", most(board[pair]) - fewest(board[pair]), neighbour));
  }
  const int room = bounds.room - bounds.sure;
  if (ways.empty()) return say("hashi.no_room", need);
  if (room < lacking) return say("hashi.too_little_room", need, listed(ways));
  if (ways.size() == 1) return say("hashi.one_way", need, neighbour);
  return say(room == lacking ? "hashi.just_enough" : "hashi.one_to_spare", need, listed(ways),
             room);
}

/// One move that narrows each of the island's pairs to what `allowed` makes of its open values.
template <class Allowed, class Cause>
void narrow_pairs(const Grid& grid, int island, Board& board, Allowed allowed, Cause cause) {
  const auto pairs = grid.network.pairs_of(island);
  for (const int pair : pairs) board.keep(pair, allowed(board[pair]));
  board.conclude([&] {
    std::vector<std::string> claims;
    for (const int pair : pairs) {
      const Mask left = board[pair] & allowed(board[pair]);
      if (left != board[pair]) claims.push_back(grid.claim(pair, left));
    }
    return about_island(grid, island, say("hashi.so", cause(), listed(claims)));
  });
}

}  // namespace

// Bridges never cross, so one that is sure rules out every pair that would cross it.
void find_crossings(const Grid& grid, int island, Board& board) {
  for (const int pair : grid.network.pairs_of(island)) {
    // Each pair is looked at from its first island only, so that it makes one move.
    if (fewest(board[pair]) == 0 || grid.network.ends(pair)[0] != island) continue;
    const auto crossings = grid.network.crossings(pair);
    for (const int other : crossings) board.keep(other, kNoBridge);
    board.conclude([&] {
      std::vector<std::string> names;
      for (const int other : crossings) {
        if (board[other] != kNoBridge) names.push_back(grid.pair_name(other));
      }
      return Reason{say("hashi.crossing", listed(names, "or"), grid.pair_name(pair)), {pair}};
    });
  }
}

// The island's other pairs keep their sure bridges, so no pair can add more than it still lacks.
void find_island_limit(const Grid& grid, int island, Board& board) {
  if (grid.number(island) == kUnnumbered) return;
  const Bounds bounds = bounds_of(grid.network, island, board.domains());
  const int sure = bounds.sure;
  const int lacking = grid.number(island) - sure;
  if (lacking < 0) {
    board.contradiction([&] {
      return about_island(grid, island, say("hashi.too_many", grid.island_name(island), sure));
    });
  } else if (lacking < kMaxBridges && bounds.room > grid.number(island)) {
    narrow_pairs(
        grid, island, board, [&](Mask open) { return at_most(fewest(open) + lacking); },
        [&] {
          return say(lacking == 0 ? "hashi.full" : "hashi.one_more", grid.island_name(island));
        });
  }
}

// If the pairs have just enough room, none can fall short: no other could make up for it.
void find_just_enough(const Grid& grid, int island, Board& board) {
  if (grid.number(island) == kUnnumbered) return;
  const Bounds bounds = bounds_of(grid.network, island, board.domains());
  const int room = bounds.room;
  const auto cause = [&] { return need_and_room(grid, island, board); };
  if (room < grid.number(island)) {
    board.contradiction([&] { return about_island(grid, island, cause()); });
  } else if (room == grid.number(island) && bounds.sure < room) {
    narrow_pairs(
        grid, island, board, [](Mask open) { return bit(most(open)); }, cause);
  }
}

// With room for one bridge more than the island needs, no pair can fall two short.
void find_one_to_spare(const Grid& grid, int island, Board& board) {
  if (grid.number(island) == kUnnumbered) return;
  const Bounds bounds = bounds_of(grid.network, island, board.domains());
  const int room = bounds.room;
  if (room != grid.number(island) + 1) return;
  // On paper, a last bridge is left to island-limit and just-enough, which say exactly where it
  // goes.
  if (board.tracks_entries() && bounds.sure + 1 == grid.number(island)) return;
  narrow_pairs(
      grid, island, board,
      [](Mask open) { return most(open) == kMaxBridges ? kSomeBridge : kAnyBridges; },
      [&] { return need_and_room(grid, island, board); });
}

void limit_by_drawn_bridges(const Grid& grid, Board& board) {
  for (int island = 0; island < grid.network.island_count(); ++island) {
    find_crossings(grid, island, board);
    find_island_limit(grid, island, board);
  }
}

namespace {

using Allowed = std::array<uint8_t, kAnyBridges + 1>;

/// By the bridges that an island lacks and the room that it has to spare, both up to 2: what is
/// left of each set of open values.
constexpr auto kAllowed = [] {
  std::array<std::array<Allowed, kMaxBridges + 1>, kMaxBridges + 1> table{};
  for (int lacking = 0; lacking <= kMaxBridges; ++lacking) {
    for (int spare = 0; spare <= kMaxBridges; ++spare) {
      for (Mask open = 1; open <= kAnyBridges; ++open) {
        const Mask too_few = first_bits(std::max(most(open) - spare, 0));
        table[lacking][spare][open] = open & at_most(fewest(open) + lacking) & ~too_few;
      }
    }
  }
  return table;
}();

/// One run. Its lists are appended to by writing past the end and then moving the end or not.
class WaveRun {
 public:
  WaveRun(const Grid& grid, Domains& domains)
      : grid_(grid),
        network_(grid.network),
        domains_(domains),
        is_queued_(network_.island_count(), false),
        queue_(network_.island_count() + 1),
        narrowings_(4 * network_.island_count() + 1) {}

  void queue(int island) {
    queue_[queued_] = island;
    queued_ += is_queued_[island] ? 0 : 1;
    is_queued_[island] = true;
  }

  void queue_ends(int pair) {
    for (const int island : network_.ends(pair)) queue(island);
  }

  void clear_crossings(int pair) {
    if (has(domains_[pair], 0)) return;
    for (const int other : network_.crossings(pair)) {
      if (domains_[other] == kNoBridge) continue;
      broken_ = broken_ || !has(domains_[other], 0);
      domains_[other] = kNoBridge;
      queue_ends(other);
    }
  }

  /// Every island of a wave sees the same domains, so their order does not matter.
  Waves finish(int wave_limit) {
    for (int wave = 1; wave <= wave_limit; ++wave) {
      for (int i = 0; i < queued_; ++i) look_at(queue_[i]);
      queued_ = 0;
      for (int i = 0; i < narrowed_; ++i) apply(narrowings_[i]);
      narrowed_ = 0;
      if (broken_) return {Waves::End::kContradiction, wave};
      if (queued_ == 0) return {Waves::End::kSettled, wave};
    }
    return {Waves::End::kLimit, wave_limit};
  }

 private:
  struct Narrowing {
    int pair;
    Mask allowed;
  };

  void look_at(int island) {
    is_queued_[island] = false;
    const int number = grid_.number(island);
    if (number == kUnnumbered) return;
    const Bounds bounds = bounds_of(network_, island, domains_);
    if (number < bounds.sure || number > bounds.room) {
      broken_ = true;
      return;
    }
    const Allowed& allowed = kAllowed[std::min(number - bounds.sure, kMaxBridges)]
                                     [std::min(bounds.room - number, kMaxBridges)];
    const int count = static_cast<int>(network_.pairs_of(island).size());
#pragma GCC unroll 4
    for (int port = 0; port < 4; ++port) {
      const int pair = network_.padded_pairs_of(island)[port];
      const Mask open = domains_[pair];
      narrowings_[narrowed_] = {pair, allowed[open]};
      narrowed_ += static_cast<int>(port < count) & static_cast<int>(allowed[open] != open);
    }
  }

  void apply(Narrowing narrowing) {
    const Mask before = domains_[narrowing.pair];
    const Mask after = domains_[narrowing.pair] = before & narrowing.allowed;
    broken_ = broken_ || after == 0;
    queue_ends(narrowing.pair);
    if (has(before & ~after, 0)) clear_crossings(narrowing.pair);
  }

  /// Grids of up to this many islands need no allocation.
  static constexpr size_t kUsualIslands = 400;

  const Grid& grid_;
  const Network& network_;
  std::span<Mask> domains_;
  absl::FixedArray<bool, kUsualIslands> is_queued_;
  absl::FixedArray<int, kUsualIslands> queue_;
  absl::FixedArray<Narrowing, 4 * kUsualIslands> narrowings_;
  int queued_ = 0;
  int narrowed_ = 0;
  bool broken_ = false;
};

}  // namespace

Waves CountingKernel::run(Domains& domains, Changed changed, int wave_limit) const {
  WaveRun run(grid_, domains);
  if (changed.empty()) {
    for (int island = 0; island < grid_.network.island_count(); ++island) run.queue(island);
    for (int pair = 0; pair < grid_.network.pair_count(); ++pair) run.clear_crossings(pair);
  }
  for (const int pair : changed) {
    run.queue_ends(pair);
    run.clear_crossings(pair);
  }
  return run.finish(wave_limit);
}

}  // namespace gridsmith::internal::hashi
