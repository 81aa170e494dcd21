#include "engine/reduce.h"

namespace gridsmith::internal {
namespace {

constexpr size_t kFewTrials = 6;

}  // namespace

Reducer::Reducer(CluePool& pool, Budget& budget) : pool_(pool), propagator_(pool.logic(), budget) {
  propagator_.set_known_solution(&pool.solution());
}

ClueList Reducer::reduce(const ClueList& clues, Level rung) {
  rung_ = rung;
  kept_.clear();
  // Spans into both are held while they are filled.
  kept_.reserve(clues.size());
  trials_.resize(std::max<size_t>(trials_.size(), std::bit_width(clues.size())));
  Domains domains = pool_.logic().start();
  if (!clues.empty()) thin(clues, domains, 0);
  return kept_;
}

// `domains` hold what follows from the kept clues before `clues`, and from all those after. Halving
// lets neighbouring trials share that work, and drops a whole run at once where it is enough.
void Reducer::thin(std::span<const int> clues, Domains& domains, size_t depth) {
  if (is_solved(domains)) return;
  if (clues.size() == 1) {
    if (is_needed(clues.front(), domains)) kept_.push_back(clues.front());
    return;
  }
  const auto earlier = clues.first(clues.size() / 2);
  const auto later = clues.subspan(earlier.size());
  const size_t kept_before = kept_.size();
  // A cheap search gains too little from a head start that only a few trials share.
  const bool shares =
      rung_ == Level::kEasy || !pool_.search_undercuts(Level::kMedium) || clues.size() > kFewTrials;
  with_clues(later, trials_[depth] = domains, [&](Domains& trial) {
    if (shares) propagator_.settle(trial, Level::kEasy);
    thin(earlier, trial, depth + 1);
  });
  const auto kept = std::span(kept_).subspan(kept_before);
  with_clues(kept, domains, [&](Domains& trial) {
    if (shares && !kept.empty()) propagator_.settle(trial, Level::kEasy);
    thin(later, trial, depth + 1);
  });
}

bool Reducer::is_needed(int clue, Domains& domains) {
  if (rung_ == Level::kEasy) return true;
  if (rung_ == Level::kExtreme) return pool_.can_be_broken(clue, domains, propagator_.budget());
  if (pool_.search_undercuts(rung_)) {
    if (pool_.can_be_broken(clue, searched_ = domains, propagator_.budget())) return true;
  }
  propagator_.settle(domains, rung_);
  return !is_solved(domains);
}

bool Reducer::can_drop(const ClueList& clues, int position, Level rung) {
  ClueList others = clues;
  others.erase(others.begin() + position);
  rung_ = rung;
  Domains start = pool_.logic().start();
  return with_clues(others, start, [&](Domains& domains) {
    propagator_.settle(domains, Level::kEasy);
    return is_solved(domains) || !is_needed(clues[position], domains);
  });
}

int Reducer::count_redundant(const ClueList& clues, int most) {
  int redundant = 0;
  for (int position = 0; position < std::ssize(clues) && redundant <= most; ++position) {
    redundant += can_drop(clues, position, Level::kExtreme) ? 1 : 0;
  }
  return redundant;
}

Domains Reducer::settled(const ClueList& clues, Level rung) {
  Domains domains = pool_.logic().start();
  with_clues(clues, domains, [&](Domains& given) { propagator_.settle(given, rung); });
  return domains;
}

}  // namespace gridsmith::internal
