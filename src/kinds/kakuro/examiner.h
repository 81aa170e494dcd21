#pragma once

#include <optional>

#include "engine/propagator.h"
#include "kinds/kakuro/filling.h"
#include "kinds/kakuro/logic.h"

namespace gridsmith::internal::kakuro {

/// Puts the engine's whole ladder to a filling as it stands. `open` is anything already deduced.
class Examiner {
 public:
  Examiner(const Filling& filling, Budget& budget);

  /// For extreme, whether the puzzle is soon proved unique.
  bool solves(const Domains& open, Level rung);
  /// Nothing if the search was cut short.
  std::optional<bool> is_unique(const Domains& open);

 private:
  KakuroLogic logic_;
  Propagator propagator_;
  Domains trial_;
};

}  // namespace gridsmith::internal::kakuro
