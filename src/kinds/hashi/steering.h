#pragma once

#include "engine/propagator.h"
#include "kinds/hashi/draft.h"
#include "kinds/hashi/logic.h"

namespace gridsmith::internal::hashi {

/// Changes a draft's answer, a few bridges at a time, until its puzzle has the level wanted.
class Steering {
 public:
  Steering(Draft& draft, Random& random, Budget& budget);

  /// Each of these gives up after a bounded number of changes.
  /// Redraws where the techniques up to `level` get stuck, until they finish the puzzle.
  /// A core counts as solved, and is left as it is.
  bool ease_to(Level level);
  /// Redraws a puzzle that is at most of `level`, until the rung below no longer finishes it.
  bool harden_to(Level level);

  /// Whether the puzzle has one solution and is at most of `level`.
  bool is_within(Level level);
  /// Whether a second solution differs from the answer only at pairs of these islands.
  bool has_rival_at(std::span<const int> islands);

 private:
  bool push_through(Domains& domains, Level rung);
  bool completes(Domains& domains, Level level);

  Draft& draft_;
  Random& random_;
  Budget& budget_;
  HashiLogic logic_;
  Propagator propagator_;
};

}  // namespace gridsmith::internal::hashi
