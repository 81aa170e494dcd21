#pragma once

#include <span>

#include "engine/agenda.h"
#include "engine/logic.h"

namespace gridsmith::internal {

/// Applies a ladder's deductions as fast as it can, for generators and searches. It keeps nothing
/// between calls but scratch space, so a generator may change the logic's clues and call again.
class Propagator {
 public:
  Propagator(const Logic& logic, Budget& budget);

  /// Narrows `domains` until the techniques up to `level` find nothing; from expert up that
  /// includes refutation. False on a contradiction, which leaves the domains unusable.
  bool settle(Domains& domains, Level level, Changed changed = {});

  /// The same at the easy level, for domains that are known to hold a solution.
  void settle_solvable(Domains& domains);

  /// As `settle`, for domains that the easy level has settled.
  bool settle_further(Domains& domains, Level level);

  /// Whether the techniques up to `level` solve the puzzle from the start.
  bool finishes(Level level);

  /// Null, or a solution that lies within all domains that are settled above the easy level.
  /// Refutation need not try its values, and Logic::scan_together can be used.
  void set_known_solution(const Solution* solution) { known_ = solution; }

  /// Runs the written easy techniques in waves, and then inspects. The count is the same for a
  /// puzzle and its mirror images.
  Waves follow(Domains& domains, Changed changed, int wave_limit = kNoWaveLimit);
  /// The same at the kernel's own pace, whose count is only a lower bound on that.
  Waves follow_quickly(Domains& domains, Changed changed, int wave_limit);

  /// Logic::inspect finds nothing.
  bool passes_inspection(const Domains& domains);

  const Logic& logic() const { return logic_; }
  Budget& budget() { return budget_; }

 private:
  void open_agenda(Level first, Level last, Changed changed);
  bool propagate(Domains& domains, Level level, Changed changed);
  bool propagate_above_kernel(Domains& domains, Level level);
  Waves run_kernel(Domains& domains, Changed changed, int wave_limit);
  void pay_for(Waves waves, const Domains& domains);
  Waves inspected(Waves waves, const Domains& domains);
  void scan(int technique, int unit);
  void scan_next();
  bool scan_together();
  bool apply(Domains& domains);

  bool refute_all(Domains& domains);
  bool refutes(const Domains& domains, int variable, int value);

  const Logic& logic_;
  const Kernel* kernel_;
  Budget& budget_;
  Agenda agenda_;
  Board board_;
  Domains trial_;
  Domains safe_;
  const Solution* known_ = nullptr;
};

}  // namespace gridsmith::internal
