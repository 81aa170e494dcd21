#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>

#include "core/budget.h"
#include "engine/board.h"
#include "engine/technique.h"

namespace gridsmith::internal {

/// The variables that have narrowed since the domains were last settled. Empty stands for all.
using Changed = std::span<const int>;

/// How far the easy techniques got when run in waves, each making every deduction that was open.
struct Waves {
  enum class End { kSettled, kContradiction, kLimit };
  End end = End::kSettled;
  int count = 0;
};

inline constexpr int kNoWaveLimit = std::numeric_limits<int>::max();

/// A fast twin of a kind's easy techniques. It must reach the same fixpoint or contradiction as
/// they do, in no more waves. Within that, it can be tuned without changing a grade.
class Kernel {
 public:
  virtual ~Kernel() = default;
  virtual Waves run(Domains& domains, Changed changed, int wave_limit) const = 0;
  /// The same for domains that are known to hold a solution, so that no fault need be looked for.
  virtual Waves run_solvable(Domains& domains) const { return run(domains, {}, kNoWaveLimit); }
  /// The same in just as many waves as they take. Nothing if this kernel cannot keep step.
  virtual std::optional<Waves> run_in_step(Domains& /*domains*/, int /*wave_limit*/) const {
    return std::nullopt;
  }
};

struct Step;

/// All that the engine knows of one puzzle: its variables and the techniques that narrow them.
class Logic {
 public:
  virtual ~Logic() = default;

  /// The kind's techniques, easiest first, without refutation and search. The easy ones must
  /// find every broken rule in solved domains, except those that search_level's find.
  virtual std::span<const Technique> ladder() const = 0;

  /// The domains before any deduction.
  virtual Domains start() const = 0;

  /// Reports every move of ladder()[technique] in `unit`, which is 0 for Scope::kGrid.
  virtual void scan(int technique, int unit, Board& board) const = 0;

  /// For domains that hold `known`, and in which the easy techniques have nothing left: one quick
  /// look in place of `technique` and some others of the `waiting`, which are bits by their place
  /// in the ladder. It reports something that they remove in the end, unless they have no move.
  /// Returns those that it stood for, or 0 if it reported nothing and they must look themselves.
  virtual uint32_t scan_together(int /*technique*/, uint32_t /*waiting*/, const Solution& /*known*/,
                                 Board& /*board*/) const {
    return 0;
  }

  /// The work that one scan costs.
  virtual int scan_work(int technique) const = 0;

  virtual int unit_count() const { return 0; }
  /// The units to scan again when `variable` changes.
  virtual std::span<const int> units_of(int /*variable*/) const { return {}; }

  /// Whether a variable with one value left still takes a step, Board::enter, to be written in.
  virtual bool pencils() const { return false; }
  /// Bookkeeping that people do without counting it a step, once `variable` has been entered.
  virtual void pencil(int /*variable*/, Domains& /*domains*/) const {}

  virtual const Kernel* kernel() const { return nullptr; }

  /// Reports a broken rule that no easy technique looks for. Refutation asks once the easy level
  /// has followed an assumption to its end. What fails here must fail in narrower domains too.
  virtual void inspect(Board& /*board*/) const {}

  /// The level that a search propagates at every node.
  virtual Level search_level() const { return Level::kEasy; }

  /// The open variable that a search should try next, where the kind knows better than the
  /// search's record of failures. It spends its own work.
  virtual std::optional<int> branching_variable(const Domains& /*open*/, Budget& /*budget*/) const {
    return std::nullopt;
  }

  /// Up to two solutions by the kind's quickest search; nothing if it leaves a long one to the
  /// proof.
  virtual std::optional<Solutions> quick_solve(Budget& budget) const;

  // For explanations.

  /// Whether narrowing a variable so puts something new on the page.
  virtual bool shows_more(Mask /*before*/, Mask after) const { return is_single(after); }
  /// Reports what anyone sees on the page, and so takes no step.
  virtual void tidy(Board& /*board*/) const {}
  /// Tells steps that start from `domains` in fewer, where one sentence says it as well.
  virtual void condense(const Domains& /*domains*/, std::vector<Step>& /*steps*/) const {}

  /// "r2c3", "the tile at r2c3".
  virtual std::string name(int variable) const = 0;
  /// A clause saying that the variable is among `values`: "r2c3 is 4", "r1c1-r1c4 has no bridge".
  virtual std::string claim(int variable, Mask values) const = 0;
};

}  // namespace gridsmith::internal
