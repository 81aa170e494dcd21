#pragma once

#include <vector>

#include "engine/effort.h"

namespace gridsmith::internal::calibration {

struct Example {
  Effort effort;
  double label = 0;
};

/// The puzzles of one file. Labels are compared only within it, so files may use any scale.
using Sample = std::vector<Example>;

/// Spearman's correlation of the scores that `weights` give with the labels.
double agreement(const Sample& sample, const Effort& weights);

/// The weights, none negative and the first 1, under which the samples agree best on average.
Effort fit(const std::vector<Sample>& samples);

/// Of each sample, the examples whose position leaves `fold` when divided by `folds`; or the
/// others.
std::vector<Sample> part(const std::vector<Sample>& samples, int fold, int folds, bool inside);

}  // namespace gridsmith::internal::calibration
