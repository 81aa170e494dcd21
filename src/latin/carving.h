#pragma once

#include "engine/carve.h"
#include "puzzle/kind.h"

namespace gridsmith::internal::latin {

/// The goal of one draft. A request for any level gets a rung drawn for it.
inline Carving carving_for(const Request& request, Random& random) {
  Carving carving = {.exact = request.level.has_value(),
                     .minimal = request.minimal,
                     .max_score = request.max_score,
                     .stop_at_rung = request.size.rows > 9};
  if (request.level) {
    carving.rung = *request.level;
  } else if (request.minimal) {
    carving.rung = Level::kExtreme;
  } else {
    carving.rung = kLevels[random.below(kLevels.size() - 1)];
  }
  return carving;
}

}  // namespace gridsmith::internal::latin
