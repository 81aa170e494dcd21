#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "core/random.h"
#include "engine/aim.h"
#include "engine/propagator.h"

namespace gridsmith::internal {

/// A puzzle in the making: an answer under edit, which always keeps the rules, and clues that
/// follow it. Here `open` is always domains that hold the answer.
class Draft {
 public:
  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  virtual ~Draft() = default;

  /// Both follow every change. The number of variables stays the same.
  virtual const Logic& logic() const = 0;
  virtual const Solution& answer() const = 0;

  /// Makes a random edit at or near a variable that has several values in `open`, which is not
  /// solved. False, with nothing changed, if the edit that was drawn is not allowed.
  virtual bool edit(const Domains& open, Random& random) = 0;
  virtual bool edit_anywhere(Random& random) = 0;
  /// Takes back the latest edit that still stands.
  virtual void undo() = 0;

  /// A hidden clue stays hidden through edits.
  virtual int clue_count() const = 0;
  virtual bool is_shown(int clue) const = 0;
  virtual void set_shown(int clue, bool shown) = 0;
  /// Where a second solution is likeliest to differ once the clue is hidden.
  virtual std::vector<int> variables_near(int clue) const = 0;

  // The rest is for kinds that know better.

  /// The variables that a clue speaks of, where it pays to look for a second solution from there
  /// outwards. Without them, all solutions are counted.
  virtual std::span<const int> variables_of(int /*clue*/) const { return {}; }

  /// Sets `open` to what `level` deduces from the clues. A quicker way may leave some of it undone.
  virtual void settle(Propagator& propagator, Level level, Domains& open);
  /// The same, given `open` as it was before the last edit. It may be too hopeful: whatever it
  /// solves is settled again.
  virtual void carry_on(Propagator& propagator, Level level, Domains& open) {
    settle(propagator, level, open);
  }

  /// How far settled domains are from solved: 0 if they are, else more.
  virtual int distance(const Domains& open) const;
  /// How near the level below `level` is to getting stuck, or how badly it is.
  virtual int resistance(Propagator& /*propagator*/, Level /*level*/, const Domains& open) const {
    return distance(open);
  }
  /// Each unit that an edit adds to it makes the edit e times less likely to be kept.
  virtual double dullness() const { return 0; }
};

/// A random variable with several values. There must be one.
int pick_open(const Domains& open, Random& random);

/// A kind's numbers for steering. A guide is the highest level that a step settles after every
/// change, and temperatures are in units of Draft::distance.
struct Tuning {
  /// Levels above it are tried only when the draft is nearer to solved than ever.
  Level repair_guide = Level::kHard;
  double repair_temperature = 1;
  /// Added to the distance that an edit costs, to hold back those that gain nothing.
  double edit_cost = 0;
  /// How many edits in a row may bring the draft no nearer.
  int repair_patience = 0;

  Level harden_guide = Level::kHard;
  double harden_temperature = 1;
  /// For each variable. It keeps a level from resting on one odd step.
  double wanted_resistance = 0;
  /// The edits tried before giving up, and before making do with less resistance.
  int edits_to_give_up = 0;
  int edits_to_make_do = 0;
  /// The share of the clues that hardening may hide.
  double hidden_share = 0;

  Level minimise_guide = Level::kHard;
  /// How often in a row one clue is mended before giving up.
  int mends_per_clue = 1;
  /// How many mends may pass before all clues are tried afresh.
  int mends_per_sweep = std::numeric_limits<int>::max();
  /// As repair_patience, within a mend.
  int mend_patience = 0;
  /// Where mending would make puzzles easier: a clue's first mend may lose no score, and after n
  /// failures the next may lose n squared times this.
  std::optional<double> score_slack;

  /// A search for a second solution is cut short after this much work.
  int64_t search_work = 0;
};

/// Steers a draft to a level. Each step gives up, with false, after a bounded number of edits.
/// After true, the answer is the only solution. Extreme "finishes" what a search soon proves
/// unique.
class Steerer {
 public:
  Steerer(Draft& draft, const Tuning& tuning, Random& random, Budget& budget);

  /// Makes any draft a puzzle of exactly `level`, by the steps below. It meets `aim` too, unless it
  /// is `minimal`: hiding clues would undo that.
  bool reach(Level level, bool minimal, const Aim& aim);

  /// Edits where the techniques get stuck, until `level` finishes the draft.
  bool repair(Level level) { return repair(level, tuning_.repair_patience); }
  /// Edits a draft that `level` finishes, and keeps it so, until the level below does not. It
  /// makes no edit that overshoots `aim`.
  bool harden(Level level, const Aim& aim = {});
  /// Edits a draft of exactly `level`, and keeps it so, until it meets `aim`.
  bool approach(Level level, const Aim& aim);
  /// Hides clues of a draft that `level` finishes, and keeps it so, until uniqueness needs the
  /// rest.
  bool minimise(Level level);

 private:
  bool repair(Level level, int patience);
  void hide_unused(std::span<const int> clues, Level guide);
  bool hide_unless_needed(int clue, Level level);
  void mend(int clue, Level level, int failures);

  template <class Keeps>
  void try_change(const Keeps& keeps);
  bool count_edit(bool made);
  void undo_to(int edits);
  bool toggle(int clue);

  Miss miss(Level level, const Aim& aim);
  Domains settled(Level level);
  Domains open_near(int clue) const;
  bool finishes(Domains& open, Level level);
  std::optional<Level> least_finishing(Domains& open, Level level);
  std::optional<bool> is_unique(const Domains& open);
  std::optional<bool> stays_unique(int hidden_clue);

  Draft& draft_;
  Tuning tuning_;
  Random& random_;
  Budget& budget_;
  Propagator propagator_;
  /// How many edits stand.
  int edits_ = 0;
};

}  // namespace gridsmith::internal
