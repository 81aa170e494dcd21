#include "engine/effort.h"

#include <cmath>
#include <numeric>

namespace gridsmith::internal {

const Effort kShippedWeights = {1, 1.00, 1.92, 1.24};

namespace {

/// Even with nothing obvious open, a person finds something in the end.
constexpr double kLeastOpenness = 0.3;
/// Sets the scale, so that a gentle 4x4 scores a little above 0.
constexpr double kLookingUnit = 20;

double looking_in(const Round& round) {
  // Of the eliminations that a harder technique offers, a person needs only one.
  const int moves = round.technique->level == Level::kEasy ? round.moves : 1;
  const double haystack = round.unsolved / (round.openness + kLeastOpenness);
  return moves * haystack * std::sqrt(haystack);
}

}  // namespace

Effort measure_effort(std::span<const Round> rounds) {
  double looking = 0;
  double hardest = 1;
  double advanced = 0;
  double following = 0;
  for (const Round& round : rounds) {
    looking += looking_in(round);
    hardest = std::max(hardest, round.technique->cost);
    advanced += round.technique->level == Level::kEasy ? 0 : round.technique->cost;
    following += round.length;
  }
  return {std::log1p(looking / kLookingUnit), std::log(hardest), std::log1p(advanced),
          std::log1p(following)};
}

double score(const Effort& effort, const Effort& weights) {
  return std::round(100 * std::inner_product(effort.begin(), effort.end(), weights.begin(), 0.0)) /
         100;
}

}  // namespace gridsmith::internal
