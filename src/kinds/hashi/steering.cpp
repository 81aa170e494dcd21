#include "kinds/hashi/steering.h"

#include "engine/anneal.h"
#include "engine/search.h"

namespace gridsmith::internal::hashi {
namespace {

constexpr int kEasingPasses = 60;
constexpr int kRedrawsPerPair = 8;
/// In values that the easy rung leaves open.
constexpr double kTemperature = 2;

}  // namespace

Steering::Steering(Draft& draft, Random& random, Budget& budget)
    : draft_(draft),
      random_(random),
      budget_(budget),
      logic_(draft.chart()),
      propagator_(logic_, budget) {
  propagator_.set_known_solution(&draft.answer());
}

bool Steering::ease_to(Level level) {
  for (int pass = 0; pass < kEasingPasses; ++pass) {
    Domains domains = logic_.start();
    propagator_.settle(domains, level);
    if (is_solved(domains)) return true;
    if (!push_through(domains, level)) return false;
  }
  return false;
}

// A redraw changes numbers that earlier deductions may rest on. Few do, so the solve goes on as if
// none did, which mends every stuck place in one pass. The next pass is the check.
bool Steering::push_through(Domains& domains, Level rung) {
  for (int tries = kRedrawsPerPair * std::ssize(domains); tries > 0; --tries) {
    const int pair = pick_open_pair(domains);
    if (pair < 0) return true;
    if (draft_.redraw(pair, domains)) propagator_.settle(domains, rung, draft_.changed());
  }
  return false;
}

bool Steering::harden_to(Level level) {
  if (level == Level::kEasy || !propagator_.finishes(below(level))) return true;
  const int pairs = draft_.chart().network.pair_count();
  const Domains anything(pairs, kAnyBridges);
  int resistance = 0;
  for (int tries = kRedrawsPerPair * pairs; tries > 0; --tries) {
    if (!draft_.redraw(random_.below(pairs), anything)) continue;
    Domains domains = logic_.start();
    propagator_.settle(domains, Level::kEasy);
    // The more the easy rung leaves open, the likelier a harder technique is needed.
    const int open = spare_values(domains);
    if (!keeps_move(resistance - open, kTemperature, random_)) {
      draft_.undo();
    } else if (completes(domains, below(level))) {
      resistance = open;
    } else if (completes(domains, level)) {
      return true;
    } else {
      draft_.undo();
    }
  }
  return false;
}

bool Steering::is_within(Level level) {
  Domains domains = logic_.start();
  return completes(domains, level);
}

bool Steering::completes(Domains& domains, Level level) {
  if (level == Level::kExtreme) return search(logic_, domains, 2, budget_).size() == 1;
  if (!is_solved(domains)) propagator_.settle(domains, level);
  return is_solved(domains);
}

int Steering::pick_open_pair(const Domains& domains) {
  budget_.spend(std::ssize(domains));
  open_pairs_.clear();
  for (int pair = 0; pair < std::ssize(domains); ++pair) {
    if (has_several(domains[pair])) open_pairs_.push_back(pair);
  }
  return open_pairs_.empty() ? -1 : random_.pick(open_pairs_);
}

}  // namespace gridsmith::internal::hashi
