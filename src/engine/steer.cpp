#include "engine/steer.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/random.h"
#include "engine/grade.h"
#include "engine/search.h"

namespace gridsmith::internal {
namespace {

constexpr int kMostSweeps = 60;
/// The share of hardening's changes that hide or show a clue, where it may.
constexpr double kToggleChance = 0.15;
/// In key steps. A change that loses one is seldom kept.
constexpr double kAimTemperature = 0.15;
/// Once the level is reached, hardening ends at so many changes that overshoot the aim.
constexpr int kMostOvershoots = 3;

}  // namespace

void Draft::settle(Propagator& propagator, Level level, Domains& open) {
  open = logic().start();
  propagator.settle(open, level);
}

// The spare values. It runs after every edit, so it counts four variables at a time.
int Draft::distance(const Domains& open) const {
  int values = 0;
  size_t next = 0;
  for (uint64_t four = 0; next + 4 <= open.size(); next += 4) {
    std::memcpy(&four, &open[next], sizeof four);
    values += std::popcount(four);
  }
  for (; next < open.size(); ++next) values += count_bits(open[next]);
  return values - static_cast<int>(open.size());
}

int pick_open(const Domains& open, Random& random) {
  for (;;) {
    const int variable = random.below(static_cast<int>(open.size()));
    if (has_several(open[variable])) return variable;
  }
}

Steerer::Steerer(Draft& draft, const Tuning& tuning, Random& random, Budget& budget)
    : draft_(draft),
      tuning_(tuning),
      random_(random),
      budget_(budget),
      propagator_(draft.logic(), budget) {
  propagator_.set_known_solution(&draft.answer());
}

bool Steerer::reach(Level level, bool minimal, const Aim& aim) {
  if (!repair(level)) return false;
  if (!minimal) {
    // Coming from below is far quicker than taking away one step after another.
    if (miss(level, aim).too_many > 0 && !repair(below(level))) return false;
    return harden(level, aim) && approach(level, aim);
  }
  // Hiding clues may harden where edits could not, and mending may ease: only the end counts.
  if (tuning_.edits_to_give_up > 0) harden(level);
  if (!minimise(level)) return false;
  Domains open = settled(Level::kEasy);
  return level == Level::kEasy || !finishes(open, below(level));
}

// Annealing toward less distance, and less dullness.
bool Steerer::repair(Level level, int patience) {
  level = std::min(level, Level::kExpert);
  const Level guide = std::min(level, tuning_.repair_guide);
  Domains open = settled(guide);
  Domains trial;
  int distance = draft_.distance(open);
  double dullness = draft_.dullness();
  int least = distance + 1;
  for (int idle = 0; distance > 0; ++idle) {
    if (distance < least) {
      if (guide < level && finishes(trial = settled(guide), level)) return true;
      least = distance;
      idle = 0;
    }
    if (idle == patience) return false;
    if (!count_edit(draft_.edit(open, random_))) continue;
    draft_.carry_on(propagator_, guide, trial = open);
    const int next = draft_.distance(trial);
    const double next_dullness = draft_.dullness();
    const double rise = (next - distance + tuning_.edit_cost) / tuning_.repair_temperature;
    if (!keeps_move(rise + next_dullness - dullness, 1, random_)) {
      undo_to(edits_ - 1);
      continue;
    }
    open.swap(trial);
    distance = next > 0 ? next : draft_.distance(open = settled(guide));
    dullness = next_dullness;
  }
  return true;
}

/// Makes a random change anywhere, and takes it back unless `keeps` says yes.
template <class Keeps>
void Steerer::try_change(const Keeps& keeps) {
  if (tuning_.hidden_share > 0 && random_.chance(kToggleChance)) {
    const int clue = random_.below(draft_.clue_count());
    if (toggle(clue) && !keeps()) draft_.set_shown(clue, !draft_.is_shown(clue));
  } else if (count_edit(draft_.edit_anywhere(random_)) && !keeps()) {
    undo_to(edits_ - 1);
  }
}

// A walk among the drafts that the level finishes, toward more resistance. Once the level below has
// failed, the walk never lets it finish again.
bool Steerer::harden(Level level, const Aim& aim) {
  if (level == Level::kEasy) return true;
  const Level guide = std::min(below(level), tuning_.harden_guide);
  Domains open = settled(guide);
  int resistance = draft_.resistance(propagator_, level, open);
  double dullness = draft_.dullness();
  bool reached = !finishes(open, below(level));
  int overshoots = 0;

  const auto keeps_change = [&] {
    const double next_dullness = draft_.dullness();
    if (!keeps_move(next_dullness - dullness, 1, random_)) return false;
    draft_.settle(propagator_, guide, open);
    const int next = draft_.resistance(propagator_, level, open);
    if (!keeps_move(resistance - next, tuning_.harden_temperature, random_)) return false;
    const std::optional<Level> needed = least_finishing(open, level);
    if (!needed || (reached && needed != level)) return false;
    if (needed == level && miss(level, aim).too_many > 0) {
      overshoots += reached ? 1 : 0;
      return false;
    }
    reached = needed == level;
    resistance = next;
    dullness = next_dullness;
    return true;
  };
  const double wanted = tuning_.wanted_resistance * static_cast<double>(open.size());
  for (int tries = 0; !reached || (resistance < wanted && overshoots < kMostOvershoots); ++tries) {
    if (tries >= (reached ? tuning_.edits_to_make_do : tuning_.edits_to_give_up)) break;
    try_change(keeps_change);
  }
  return reached;
}

bool Steerer::approach(Level level, const Aim& aim) {
  int distance = miss(level, aim).total();
  double dullness = draft_.dullness();
  const auto keeps_change = [&] {
    const double next_dullness = draft_.dullness();
    if (!keeps_move(next_dullness - dullness, 1, random_)) return false;
    Domains open = settled(std::min(below(level), tuning_.harden_guide));
    if (least_finishing(open, level) != level) return false;
    const int next = miss(level, aim).total();
    if (!keeps_move(next - distance, kAimTemperature, random_)) return false;
    distance = next;
    dullness = next_dullness;
    return true;
  };
  for (int idle = 0, least = distance; distance > 0; ++idle) {
    if (distance < least) idle = 0;
    least = std::min(least, distance);
    if (idle == tuning_.edits_to_give_up) return false;
    try_change(keeps_change);
  }
  return true;
}

// A clue that uniqueness needs stays needed as others go, but not through edits. So the draft is
// minimal after a sweep that mended nothing.
bool Steerer::minimise(Level level) {
  for (int sweep = 0; sweep < kMostSweeps; ++sweep) {
    std::vector<int> clues = random_.permutation(draft_.clue_count());
    hide_unused(clues, std::min(level, tuning_.minimise_guide));
    // The clues tried last had the least help from others, and are the likeliest to be spare.
    std::ranges::reverse(clues);
    int mends = 0;
    for (const int clue : clues) {
      for (int failures = 0; !hide_unless_needed(clue, level); ++failures, ++mends) {
        if (failures == tuning_.mends_per_clue) return false;
        mend(clue, level, failures);
      }
      if (mends >= tuning_.mends_per_sweep) break;
    }
    if (mends == 0) return true;
  }
  return false;
}

void Steerer::hide_unused(std::span<const int> clues, Level guide) {
  for (const int clue : clues) {
    if (!draft_.is_shown(clue)) continue;
    draft_.set_shown(clue, false);
    if (!is_solved(settled(guide))) draft_.set_shown(clue, true);
  }
}

/// False, with the clue still shown, if it is spare: the level needs it, but no second solution was
/// found without it. A search that was cut short shows neither that it can go nor that it is
/// needed.
bool Steerer::hide_unless_needed(int clue, Level level) {
  if (!draft_.is_shown(clue)) return true;
  draft_.set_shown(clue, false);
  // Most second solutions lie close by, where they are far quicker to find.
  std::optional<bool> unique = is_unique(open_near(clue));
  if (unique != false) unique = stays_unique(clue);
  if (unique == true && level == Level::kExtreme) return true;
  if (unique != false) {
    Domains open = settled(std::min(level, Level::kHard));
    if (finishes(open, std::min(level, Level::kExpert))) return true;
  }
  draft_.set_shown(clue, true);
  return unique == false;
}

/// Repairs the draft to do without a spare clue. Failing that, other values round the clue may at
/// least make it truly needed.
void Steerer::mend(int clue, Level level, int failures) {
  const auto score = [&] {
    return tuning_.score_slack ? grade(draft_.logic(), draft_.answer(), budget_).score : 0;
  };
  const double least_score = score() - failures * failures * tuning_.score_slack.value_or(0);
  const int before = edits_;
  const auto repair_or_undo = [&] {
    if (repair(level, tuning_.mend_patience) && score() >= least_score) return true;
    undo_to(before);
    return false;
  };
  draft_.set_shown(clue, false);
  if (repair_or_undo()) return;
  draft_.set_shown(clue, true);
  const Domains near = open_near(clue);
  if (!is_solved(near) && count_edit(draft_.edit(near, random_))) repair_or_undo();
}

/// Every try at an edit passes through here, so that it is paid for and can be undone.
bool Steerer::count_edit(bool made) {
  budget_.spend(20 + std::ssize(draft_.answer()) / 4);
  edits_ += made ? 1 : 0;
  return made;
}

void Steerer::undo_to(int edits) {
  for (; edits_ > edits; --edits_) draft_.undo();
}

/// False, with nothing changed, if too many clues would be hidden.
bool Steerer::toggle(int clue) {
  const int clues = draft_.clue_count();
  int hidden = 0;
  for (int other = 0; other < clues; ++other) hidden += draft_.is_shown(other) ? 0 : 1;
  const bool shown = draft_.is_shown(clue);
  if (shown && hidden + 1 > tuning_.hidden_share * clues) return false;
  draft_.set_shown(clue, !shown);
  return true;
}

Miss Steerer::miss(Level level, const Aim& aim) {
  return aim.miss(draft_.logic(), draft_.answer(), level, budget_);
}

Domains Steerer::settled(Level level) {
  Domains open;
  draft_.settle(propagator_, level, open);
  return open;
}

/// The answer, with only the variables near the clue left open.
Domains Steerer::open_near(int clue) const {
  const Domains start = draft_.logic().start();
  Domains open(start.size());
  std::ranges::transform(draft_.answer(), open.begin(), [](int value) { return bit(value); });
  for (const int variable : draft_.variables_near(clue)) open[variable] = start[variable];
  return open;
}

/// Narrows `open` on the way.
bool Steerer::finishes(Domains& open, Level level) {
  if (is_solved(open)) return true;
  if (level == Level::kExtreme) return is_unique(open).value_or(false);
  propagator_.settle(open, level);
  return is_solved(open);
}

/// The level below `level` if that finishes the draft, else `level` if that does.
std::optional<Level> Steerer::least_finishing(Domains& open, Level level) {
  // Most edits spoil uniqueness, which a search finds out sooner than refutation gives up.
  const bool searched = level == Level::kExtreme;
  if (searched && !finishes(open, level)) return std::nullopt;
  if (finishes(open, below(level))) return below(level);
  if (searched || finishes(open, level)) return level;
  return std::nullopt;
}

/// Nothing if the search was cut short.
std::optional<bool> Steerer::is_unique(const Domains& open) {
  const auto unique = [&] { return search(draft_.logic(), open, 2, budget_).size() == 1; };
  return budget_.within(tuning_.search_work, unique);
}

/// The same for a draft that was unique with the clue, so that any second solution must break it.
std::optional<bool> Steerer::stays_unique(int hidden_clue) {
  const Domains open = settled(Level::kHard);
  const std::span<const int> variables = draft_.variables_of(hidden_clue);
  if (variables.empty()) return is_unique(open);
  return budget_.within(tuning_.search_work, [&] {
    return !has_rival(draft_.logic(), open, draft_.answer(), variables, budget_);
  });
}

}  // namespace gridsmith::internal
