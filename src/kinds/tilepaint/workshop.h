#pragma once

#include "engine/propagator.h"
#include "kinds/tilepaint/draft.h"
#include "kinds/tilepaint/logic.h"

namespace gridsmith::internal::tilepaint {

/// A draft with the solver that judges it.
class Workshop {
 public:
  Workshop(Draft first, Random& stream, Budget& work)
      : draft(std::move(first)), random(stream), budget(work) {
    propagator_.set_known_solution(&draft.paint());
  }
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;

  /// The domains that the techniques up to `rung` leave.
  Domains settled(Level rung);
  /// Narrows domains that hold the draft's paint, and counts the tiles left open.
  int settle(Domains& domains, Level rung);
  /// How many open tiles the easy rung finds no fault with when given the wrong colour.
  int unrefuted(const Domains& domains);
  /// Whether the paint is the only solution within `domains`; nothing if `work` does not tell.
  std::optional<bool> is_unique(Domains domains, int64_t work = 2'000'000);

  Draft draft;
  Random& random;
  Budget& budget;

 private:
  TileLogic logic_{draft.clues()};
  Propagator propagator_{logic_, budget};
};

/// Edits the draft where `rung` gets stuck until that rung solves it. False if it gives up.
bool repair(Workshop& shop, Level rung);

/// Edits a draft that `level` solves, and hides sums, until the rung below leaves a good part of it
/// open. False if that rung still solves it.
bool harden(Workshop& shop, Level level);

/// Hides sums of a draft that `level` solves until each one left is needed for uniqueness, and
/// repairs it whenever that takes it past the level. False if it gives up.
bool minimize(Workshop& shop, Level level);

}  // namespace gridsmith::internal::tilepaint
