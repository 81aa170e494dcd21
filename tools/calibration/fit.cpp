#include "fit.h"

#include <algorithm>
#include <cmath>

namespace gridsmith::internal::calibration {
namespace {

/// Equal values share the mean of their ranks. Weighted by players, the ranks add up to 0.
std::vector<double> ranks_of(const std::vector<double>& values, const Sample& sample) {
  std::vector<double> sorted = values;
  std::sort(sorted.begin(), sorted.end());
  std::vector<double> ranks;
  ranks.reserve(values.size());
  double sum = 0;
  double players = 0;
  for (size_t i = 0; i < values.size(); ++i) {
    const auto [first, end] = std::equal_range(sorted.begin(), sorted.end(), values[i]);
    ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - end)) / 2);
    sum += sample[i].players * ranks.back();
    players += sample[i].players;
  }
  for (double& rank : ranks) rank -= sum / players;
  return ranks;
}

bool is_measured(const std::vector<Sample>& samples, size_t measure) {
  return std::ranges::any_of(samples, [&](const Sample& sample) {
    return std::ranges::any_of(sample,
                               [&](const Example& example) { return example.effort[measure] > 0; });
  });
}

}  // namespace

double agreement(const Sample& sample, const Effort& weights) {
  std::vector<double> scores;
  std::vector<double> labels;
  for (const Example& example : sample) {
    scores.push_back(score(example.effort, weights));
    labels.push_back(example.label);
  }
  const auto dot = [&](const std::vector<double>& a, const std::vector<double>& b) {
    double sum = 0;
    for (size_t i = 0; i < sample.size(); ++i) sum += sample[i].players * a[i] * b[i];
    return sum;
  };
  const std::vector<double> x = ranks_of(scores, sample);
  const std::vector<double> y = ranks_of(labels, sample);
  const double spread = std::sqrt(dot(x, x) * dot(y, y));
  return spread > 0 ? dot(x, y) / spread : 0;
}

std::vector<Sample> unweighted(std::vector<Sample> samples) {
  for (Sample& sample : samples) {
    for (Example& example : sample) example.players = 1;
  }
  return samples;
}

// A rank correlation has no gradient, so this tries ever smaller steps in one weight at a time.
Effort fit(const std::vector<Sample>& samples) {
  const auto total = [&](const Effort& weights) {
    double sum = 0;
    for (const Sample& sample : samples) sum += agreement(sample, weights);
    return sum;
  };
  Effort best = {1};
  for (size_t measure = 1; measure < best.size(); ++measure) {
    if (!is_measured(samples, measure)) best[measure] = kShippedWeights[measure];
  }
  double best_total = total(best);
  for (int hundredths = 64; hundredths >= 4;) {
    const double before = best_total;
    for (size_t move = 2; move < 2 * best.size(); ++move) {
      Effort trial = best;
      trial[move / 2] =
          std::max(0.0, trial[move / 2] + (move % 2 == 0 ? 0.01 : -0.01) * hundredths);
      if (const double trial_total = total(trial); trial_total > best_total) {
        best = trial;
        best_total = trial_total;
      }
    }
    if (best_total == before) hundredths /= 2;
  }
  return best;
}

std::vector<Sample> part(const std::vector<Sample>& samples, int fold, int folds, bool inside) {
  std::vector<Sample> parts;
  for (const Sample& sample : samples) {
    Sample& chosen = parts.emplace_back();
    for (int i = 0; i < std::ssize(sample); ++i) {
      if ((i % folds == fold) == inside) chosen.push_back(sample[i]);
    }
  }
  return parts;
}

}  // namespace gridsmith::internal::calibration
