#pragma once

#include <cmath>

#include "core/random.h"

namespace gridsmith::internal {

/// Metropolis's rule: whether to keep a move that raised the energy by `rise`.
inline bool keeps_move(double rise, double temperature, Random& random) {
  return rise <= 0 || random.chance(std::exp(-rise / temperature));
}

}  // namespace gridsmith::internal
