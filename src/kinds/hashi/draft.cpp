#include "kinds/hashi/draft.h"

#include <algorithm>

namespace gridsmith::internal::hashi {
namespace {

// These give about the spread of numbers that published puzzles have.
constexpr double kLoopChance = 0.8;
constexpr double kDoubleChance = 0.25;

}  // namespace

Draft::Draft(Layout layout, Random& random)
    : grid_(std::move(layout.grid)),
      answer_(std::move(layout.bridges)),
      core_pairs_(std::move(layout.core_pairs)),
      random_(random),
      hidden_(grid_.network.island_count()) {
  for (const int pair : random_.permutation(grid_.network.pair_count())) {
    if (std::ranges::binary_search(core_pairs_, pair)) continue;
    if (answer_[pair] > 0 || (!is_crossed(pair) && random_.chance(kLoopChance))) {
      answer_[pair] = draw_bridges(kSomeBridge);
    }
  }
  for (int island = 0; island < grid_.network.island_count(); ++island) show_number(island);
}

void Draft::hide_number(int island) {
  hidden_[island] = true;
  grid_.clues.islands[island].number = kUnnumbered;
}

void Draft::show_number(int island) {
  hidden_[island] = false;
  int& number = grid_.clues.islands[island].number;
  number = 0;
  for (const int pair : grid_.network.pairs_of(island)) number += answer_[pair];
}

bool Draft::redraw(int pair, const Domains& open) {
  changed_.clear();
  former_.clear();
  const Mask others = open[pair] & ~bit(answer_[pair]);
  if (others == 0) return false;
  const int bridges = draw_bridges(others);
  bool mended = true;
  if (bridges == 0) {
    mended = remove(pair, open);
  } else {
    change(pair, bridges);
    for (const int other : grid_.network.crossings(pair)) {
      if (answer_[other] > 0) mended = mended && remove(other, open);
    }
  }
  if (!mended) undo();
  return mended;
}

void Draft::undo() {
  for (; !changed_.empty(); changed_.pop_back(), former_.pop_back()) {
    set(changed_.back(), former_.back());
  }
}

int Draft::draw_bridges(Mask allowed) {
  if (is_single(allowed)) return lowest_bit(allowed);
  return random_.chance(kDoubleChance) ? most(allowed) : fewest(allowed);
}

bool Draft::is_crossed(int pair) const {
  return std::ranges::any_of(grid_.network.crossings(pair),
                             [&](int other) { return answer_[other] > 0; });
}

void Draft::set(int pair, int bridges) {
  answer_[pair] = bridges;
  for (const int island : grid_.network.ends(pair)) {
    if (!hidden_[island]) show_number(island);
  }
}

void Draft::change(int pair, int bridges) {
  changed_.push_back(pair);
  former_.push_back(answer_[pair]);
  set(pair, bridges);
}

bool Draft::remove(int pair, const Domains& open) {
  if (!has(open[pair], 0)) return false;
  change(pair, 0);
  const int side = cut_off_side(pair);
  if (side < 0) return true;

  int link = -1;
  int links = 0;
  for (const int island : sides_[side]) {
    for (const int other : grid_.network.pairs_of(island)) {
      if (other == pair || answer_[other] > 0 || open[other] == kNoBridge) continue;
      if (side_of_[grid_.network.far_end(other, island)] == side || is_crossed(other)) continue;
      if (random_.below(++links) == 0) link = other;
    }
  }
  if (links > 0) change(link, draw_bridges(open[link] & kSomeBridge));
  return links > 0;
}

// Spreading from both ends in turn stops as soon as the smaller side is whole.
int Draft::cut_off_side(int pair) {
  side_of_.assign(grid_.network.island_count(), -1);
  for (const int side : {0, 1}) {
    sides_[side].assign(1, grid_.network.ends(pair)[side]);
    side_of_[sides_[side].front()] = side;
  }
  for (size_t turn = 0;; ++turn) {
    const int side = static_cast<int>(turn % 2);
    if (turn / 2 == sides_[side].size()) return side;
    const int island = sides_[side][turn / 2];
    for (const int other : grid_.network.pairs_of(island)) {
      const int neighbour = grid_.network.far_end(other, island);
      if (answer_[other] == 0 || side_of_[neighbour] == side) continue;
      if (side_of_[neighbour] >= 0) return -1;
      side_of_[neighbour] = side;
      sides_[side].push_back(neighbour);
    }
  }
}

}  // namespace gridsmith::internal::hashi
