#include "engine/reduce.h"

#include <limits>

#include "engine/grade.h"

namespace gridsmith::internal {
namespace {

constexpr size_t kFewTrials = 6;

/// Reworkings in a row that may bring a near miss no nearer. Small steps have further to go.
constexpr int kPatience = 10;
constexpr int kPatienceForSteering = 60;
constexpr int kPatienceForMinimal = 400;
/// Further from the goal than any puzzle of the right level.
constexpr int kWrongLevel = 1'000'000;
/// On large grids, a clue stays if showing that it can go would take more than this.
constexpr int64_t kWorkPerTrial = 5'000'000;

class GoalSeeker {
 public:
  GoalSeeker(Reducer& reducer, const Goal& goal) : reducer_(reducer), goal_(goal) {}

  std::optional<ClueList> seek(const ClueList& given) {
    ClueList clues = reduce(given);
    int distance = distance_to_goal(clues, std::numeric_limits<int>::max());
    for (int idle = 0; distance > 0; ++idle) {
      // A descent has tried all that a reworking would, so a new draft does as well.
      if (descends()) return std::nullopt;
      // A level is most often hit by a large step, and all else is reached by small ones.
      const bool is_near = needs_minimising() || distance < kWrongLevel;
      const int patience = needs_minimising() ? kPatienceForMinimal
                           : is_near          ? kPatienceForSteering
                                              : kPatience;
      if (idle >= patience) return std::nullopt;
      ClueList reworked = rework(clues, is_near ? 2 : clues.size());
      const int reworked_distance = distance_to_goal(reworked, distance);
      if (reworked_distance > distance) continue;
      if (reworked_distance < distance) idle = 0;
      distance = reworked_distance;
      clues = std::move(reworked);
    }
    if (goal_.max_score && !goal_.minimal) soften(clues);
    for (int draw = 0; draw < goal_.spare_draws; ++draw) add_spare(clues);
    return clues;
  }

  bool is_met(const ClueList& clues) { return distance_to_goal(clues, 0) == 0; }

 private:
  bool needs_minimising() const { return goal_.minimal && goal_.level != Level::kExtreme; }

  bool descends() const { return goal_.stop_at_level && !goal_.minimal; }

  bool is_too_easy(const ClueList& clues) {
    return goal_.exact && goal_.level != Level::kEasy &&
           reducer_.finishes(clues, below(goal_.level));
  }

  Miss miss_of(const ClueList& clues) const { return goal_.miss ? goal_.miss(clues) : Miss(); }

  /// 0 at the goal. Past `limit` it need not be exact.
  int distance_to_goal(const ClueList& clues, int limit) {
    const bool too_easy = is_too_easy(clues);
    if (too_easy && !needs_minimising()) return kWrongLevel;
    int distance = goal_.flaws ? goal_.flaws(clues) : 0;
    if (distance <= limit) distance += (too_easy ? 1 : 0) + miss_of(clues).total();
    return distance + (needs_minimising() ? reducer_.count_redundant(clues, limit - distance) : 0);
  }

  ClueList reduce(const ClueList& given) {
    if (!descends()) return reducer_.reduce(given, goal_.level);
    const Level lower = std::min(below(goal_.level), Level::kHard);
    return descend(reducer_.reduce(given, lower));
  }

  /// Drops clues one by one, never past the aim, until the level is needed and the aim is reached.
  ClueList descend(ClueList clues) {
    for (int position = 0; position < std::ssize(clues); ++position) {
      const auto trial = [&] { return reducer_.can_drop(clues, position, goal_.level); };
      if (!reducer_.propagator().budget().within(kWorkPerTrial, trial).value_or(false)) continue;
      ClueList fewer = clues;
      fewer.erase(fewer.begin() + position);
      const bool is_needed = !reducer_.finishes(fewer, below(goal_.level));
      const Miss miss = is_needed ? miss_of(fewer) : Miss();
      if (miss.too_many > 0) continue;
      clues = std::move(fewer);
      --position;
      if (is_needed && miss.too_few == 0) break;
    }
    return clues;
  }

  /// The new clues go last in line, so that they push old ones out.
  ClueList rework(ClueList clues, size_t draws) {
    goal_.arrange(clues);
    for (; draws > 0; --draws) {
      if (const auto spare = goal_.draw_spare(clues)) clues.push_back(*spare);
    }
    return reduce(clues);
  }

  /// False, with nothing changed, if none was drawn or it would spoil the goal.
  bool add_spare(ClueList& clues) {
    const std::optional<int> spare = goal_.draw_spare(clues);
    if (!spare) return false;
    clues.push_back(*spare);
    if (is_met(clues)) return true;
    clues.pop_back();
    return false;
  }

  Grade grade_of(const ClueList& clues) {
    const CluePool& pool = reducer_.pool();
    Domains start = pool.logic().start();
    return reducer_.with_clues(clues, start, [&](const Domains& given) {
      return grade_from(pool.logic(), given, pool.solution(), reducer_.propagator().budget());
    });
  }

  void soften(ClueList& clues) {
    const auto draws = static_cast<int>(4 * reducer_.pool().solution().size());
    double score = grade_of(clues).score;
    for (int draw = 0; draw < draws && score > *goal_.max_score; ++draw) {
      if (add_spare(clues)) score = grade_of(clues).score;
    }
  }

  Reducer& reducer_;
  const Goal& goal_;
};

}  // namespace

Reducer::Reducer(CluePool& pool, Budget& budget) : pool_(pool), propagator_(pool.logic(), budget) {
  propagator_.set_known_solution(&pool.solution());
}

ClueList Reducer::reduce(const ClueList& clues, Level level) {
  level_ = level;
  kept_.clear();
  // Spans into both are held while they are filled.
  kept_.reserve(clues.size());
  trials_.resize(std::max<size_t>(trials_.size(), std::bit_width(clues.size())));
  Domains domains = pool_.logic().start();
  for (Domains& trial : trials_) trial.reserve(domains.capacity());
  if (!clues.empty()) thin(clues, domains, /*is_settled=*/false, 0);
  return kept_;
}

// `domains` hold what follows from the kept clues before `clues`, and from all those after. Halving
// lets neighbouring trials share that work, and drops a whole run at once where it is enough.
void Reducer::thin(std::span<const int> clues, Domains& domains, bool is_settled, size_t depth) {
  if (is_solved(domains)) return;
  if (clues.size() == 1) {
    if (is_needed(clues.front(), domains, is_settled)) kept_.push_back(clues.front());
    return;
  }
  const auto earlier = clues.first(clues.size() / 2);
  const auto later = clues.subspan(earlier.size());
  const size_t kept_before = kept_.size();
  // A cheap search gains too little from a head start that only a few trials share.
  const bool shares = level_ == Level::kEasy || !pool_.search_undercuts(Level::kMedium) ||
                      clues.size() > kFewTrials;
  with_clues(later, trials_[depth] = domains, [&](Domains& trial) {
    if (shares) propagator_.settle_solvable(trial);
    thin(earlier, trial, shares, depth + 1);
  });
  const auto kept = std::span(kept_).subspan(kept_before);
  with_clues(kept, domains, [&](Domains& trial) {
    if (shares && !kept.empty()) propagator_.settle_solvable(trial);
    thin(later, trial, kept.empty() ? is_settled : shares, depth + 1);
  });
}

bool Reducer::is_needed(int clue, Domains& domains, bool is_settled) {
  if (level_ == Level::kEasy) return true;
  if (level_ == Level::kExtreme) return pool_.can_be_broken(clue, domains, propagator_.budget());
  if (pool_.search_undercuts(level_)) {
    if (pool_.can_be_broken(clue, searched_ = domains, propagator_.budget())) return true;
  }
  if (is_settled) {
    propagator_.settle_further(domains, level_);
  } else {
    propagator_.settle(domains, level_);
  }
  return !is_solved(domains);
}

bool Reducer::can_drop(const ClueList& clues, int position, Level level) {
  ClueList others = clues;
  others.erase(others.begin() + position);
  level_ = level;
  Domains start = pool_.logic().start();
  return with_clues(others, start, [&](Domains& domains) {
    propagator_.settle_solvable(domains);
    return is_solved(domains) || !is_needed(clues[position], domains, /*is_settled=*/true);
  });
}

int Reducer::count_redundant(const ClueList& clues, int most) {
  int redundant = 0;
  for (int position = 0; position < std::ssize(clues) && redundant <= most; ++position) {
    redundant += can_drop(clues, position, Level::kExtreme) ? 1 : 0;
  }
  return redundant;
}

Domains Reducer::settled(const ClueList& clues, Level level) {
  Domains domains = pool_.logic().start();
  with_clues(clues, domains, [&](Domains& given) { propagator_.settle(given, level); });
  return domains;
}

std::optional<ClueList> reduce_to(const Goal& goal, Reducer& reducer, const ClueList& clues) {
  return GoalSeeker(reducer, goal).seek(clues);
}

bool meets(const Goal& goal, Reducer& reducer, const ClueList& clues) {
  return GoalSeeker(reducer, goal).is_met(clues);
}

}  // namespace gridsmith::internal
