#pragma once

#include <vector>

#include "engine/effort.h"

namespace gridsmith::internal::calibration {

struct Example {
  Effort effort;
  double label = 0;
  /// How much the label counts: the number of players, where it is their mean.
  double players = 1;
};

/// The puzzles of one file. Labels are compared only within it, so files may use any scale.
using Sample = std::vector<Example>;

/// Spearman's correlation of the scores that `weights` give with the labels. Each puzzle counts
/// by its players, once all are ranked.
double agreement(const Sample& sample, const Effort& weights);

/// The same samples with every puzzle counting once.
std::vector<Sample> unweighted(std::vector<Sample> samples);

/// The weights, none negative and the first 1, under which the samples agree best on average.
/// A measure that is 0 in every example keeps its shipped weight.
Effort fit(const std::vector<Sample>& samples);

/// Of each sample, the examples whose position leaves `fold` when divided by `folds`; or the
/// others.
std::vector<Sample> part(const std::vector<Sample>& samples, int fold, int folds, bool inside);

}  // namespace gridsmith::internal::calibration
