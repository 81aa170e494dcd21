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

  /// Narrows `domains` until the techniques up to `rung` find nothing; from expert up that includes
  /// refutation. False on a contradiction, which leaves the domains unusable.
  bool settle(Domains& domains, Level rung);
  /// The same, quicker, for domains that were settled before the `changed` variables narrowed.
  bool settle(Domains& domains, Level rung, std::span<const int> changed);

  /// Whether the techniques up to `rung` solve the puzzle from the start.
  bool finishes(Level rung);

  /// A solution that the caller knows to exist, or null. Refutation need not try its values.
  void set_known_solution(const Solution* solution) { known_ = solution; }

  /// Runs the easy rung in waves on domains that were settled before `variable` narrowed. The
  /// count is the same for a puzzle and its mirror images.
  Waves follow(Domains& domains, int variable, int wave_limit);

  /// The unit whose scan met the last contradiction, or -1 if it was not a unit's.
  int failed_unit() const { return failed_unit_; }

  const Logic& logic() const { return logic_; }
  Budget& budget() { return budget_; }

 private:
  void open_agenda(Level rung);
  void touch(int variable);
  bool drain(Domains& domains);
  bool drain_with_kernel(Domains& domains);
  Waves run_kernel(Domains& domains, int wave_limit);
  void scan(int technique, int unit);
  bool apply(Domains& domains);
  Waves follow_scans(Domains& domains, int wave_limit);
  bool passes_inspection(const Domains& domains);
  bool refute_all(Domains& domains);
  bool refutes(const Domains& domains, int variable, int value);

  const Logic& logic_;
  const Kernel* kernel_;
  Budget& budget_;
  Agenda agenda_;
  Board board_;
  /// What has narrowed since the kernel last ran; empty if it must look at everything.
  std::vector<int> narrowed_;
  Domains trial_;
  Domains safe_;
  const Solution* known_ = nullptr;
  int failed_unit_ = -1;
};

}  // namespace gridsmith::internal
