#include "kinds/hashi/steering.h"

#include <algorithm>
#include <numeric>

#include "engine/anneal.h"
#include "engine/search.h"

namespace gridsmith::internal::hashi {
namespace {

constexpr int kEasingPasses = 60;
constexpr int kRedrawsPerPair = 8;
/// A redraw that opens no move can only spoil earlier ones, but a few are kept to leave dead ends.
constexpr double kIdleRedrawChance = 0.1;
/// In values that the easy rung leaves open.
constexpr double kTemperature = 2;

}  // namespace

Steering::Steering(Draft& draft, Random& random, Budget& budget)
    : draft_(draft),
      random_(random),
      budget_(budget),
      logic_(draft.grid()),
      propagator_(logic_, budget) {
  propagator_.set_known_solution(&draft.answer());
}

bool Steering::ease_to(Level level) {
  for (int pass = 0; pass < kEasingPasses; ++pass) {
    Domains domains = logic_.start();
    for (const int pair : draft_.core_pairs()) domains[pair] = bit(draft_.answer()[pair]);
    propagator_.settle(domains, level);
    if (is_solved(domains)) return true;
    if (!push_through(domains, level)) return false;
  }
  return false;
}

// A redraw changes numbers that earlier deductions may rest on. Few do, so the solve goes on as if
// none did, which mends every stuck place in one pass. The next pass is the check.
bool Steering::push_through(Domains& domains, Level rung) {
  std::vector<int> open(domains.size());
  std::iota(open.begin(), open.end(), 0);
  std::erase_if(open, [&](int pair) { return is_single(domains[pair]); });
  Domains before;
  for (int tries = kRedrawsPerPair * std::ssize(domains); tries > 0 && !open.empty(); --tries) {
    int& pair = open[random_.below(static_cast<int>(open.size()))];
    if (is_single(domains[pair])) {
      pair = open.back();
      open.pop_back();
    } else if (draft_.redraw(pair, domains)) {
      before = domains;
      propagator_.settle(domains, rung, draft_.changed());
      if (domains == before && !random_.chance(kIdleRedrawChance)) draft_.undo();
    }
  }
  return open.empty();
}

bool Steering::harden_to(Level level) {
  if (level == Level::kEasy || !propagator_.finishes(below(level))) return true;
  const int pairs = draft_.grid().network.pair_count();
  const Domains anything(pairs, kAnyBridges);
  int resistance = 0;
  for (int tries = kRedrawsPerPair * pairs; tries > 0; --tries) {
    if (!draft_.redraw(random_.below(pairs), anything)) continue;
    Domains domains = logic_.start();
    propagator_.settle(domains, Level::kEasy);
    // The more the easy rung leaves open, the likelier a harder technique is needed.
    const int open = spare_values(domains);
    if (keeps_move(resistance - open, kTemperature, random_)) {
      if (completes(domains, below(level))) {
        resistance = open;
        continue;
      }
      if (completes(domains, level)) return true;
    }
    draft_.undo();
  }
  return false;
}

bool Steering::is_within(Level level) {
  Domains domains = logic_.start();
  return completes(domains, level);
}

bool Steering::has_rival_at(std::span<const int> islands) {
  const Domains start = logic_.start();
  Domains domains(start.size());
  std::ranges::transform(draft_.answer(), domains.begin(), [](int value) { return bit(value); });
  for (const int island : islands) {
    for (const int pair : draft_.grid().network.pairs_of(island)) domains[pair] = start[pair];
  }
  return !completes(domains, Level::kExtreme);
}

bool Steering::completes(Domains& domains, Level level) {
  if (level == Level::kExtreme) return search(logic_, domains, 2, budget_).size() == 1;
  if (!is_solved(domains)) propagator_.settle(domains, level);
  return is_solved(domains);
}

}  // namespace gridsmith::internal::hashi
