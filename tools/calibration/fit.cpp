#include "fit.h"

#include <cmath>
#include <numeric>

namespace gridsmith::internal::calibration {
namespace {

/// Centred on 0; equal values share the mean of their ranks.
std::vector<double> ranks_of(const std::vector<double>& values) {
  std::vector<double> sorted = values;
  std::sort(sorted.begin(), sorted.end());
  std::vector<double> ranks;
  ranks.reserve(values.size());
  for (const double value : values) {
    const auto [first, end] = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - end)) / 2);
  }
  return ranks;
}

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

double agreement(const Sample& sample, const Effort& weights) {
  std::vector<double> scores;
  std::vector<double> labels;
  for (const Example& example : sample) {
    scores.push_back(score(example.effort, weights));
    labels.push_back(example.label);
  }
  const std::vector<double> x = ranks_of(scores);
  const std::vector<double> y = ranks_of(labels);
  const double spread = std::sqrt(dot(x, x) * dot(y, y));
  return spread > 0 ? dot(x, y) / spread : 0;
}

// A rank correlation has no gradient, so this tries ever smaller steps in one weight at a time.
Effort fit(const std::vector<Sample>& samples) {
  const auto total = [&](const Effort& weights) {
    double sum = 0;
    for (const Sample& sample : samples) sum += agreement(sample, weights);
    return sum;
  };
  Effort best = {1};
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
