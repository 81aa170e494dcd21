#pragma once

#include <array>
#include <span>

#include "engine/grade.h"

namespace gridsmith::internal {

/// The measures of a solve that the score weighs, each on a logarithmic scale:
///  - looking: for each move, the size of the unsolved part over the ease of the moves open in it;
///  - hardest: the cost of the hardest technique;
///  - advanced: the costs of all rounds above the easy level;
///  - following: the lengths of all chains and refutations.
using Effort = std::array<double, 4>;

inline constexpr std::array kMeasureNames = {"looking", "hardest", "advanced", "following"};

/// Fitted by tools/calibrate, as docs/grading.md describes.
extern const Effort kShippedWeights;

/// What one open move of a technique adds to Round::openness.
constexpr double visibility(const Technique& technique) {
  return 1 / (technique.cost * technique.cost);
}

Effort measure_effort(std::span<const Round> rounds);

double score(const Effort& effort, const Effort& weights);

}  // namespace gridsmith::internal
