#include "engine/effort.h"

#include <cmath>

namespace gridsmith::internal {

Effort measure_effort(std::span<const Round> rounds) {
  double looking = 0;
  double hardest = 0;
  double following = 0;
  for (const Round& round : rounds) {
    looking += round.technique->cost;
    hardest = std::max(hardest, round.technique->cost);
    following += round.length;
  }
  return {std::log1p(looking), hardest, std::log1p(following)};
}

double score(const Effort& effort) {
  return std::round(100 * (effort[0] + 0.5 * effort[1] + 0.3 * effort[2])) / 100;
}

}  // namespace gridsmith::internal
