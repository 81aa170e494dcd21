#include "print/score_plot.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/str_format.h>

#include "core/text.h"
#include "print/files.h"
#include "print/typesetter.h"

namespace gridsmith::internal::print {
namespace {

constexpr double kPlotLeft = 110;
constexpr double kPlotWidth = 480;
constexpr double kPlotTop = 48;
constexpr double kPlotRow = 64;
constexpr Font kPlotNote = {9.5, Weight::kRegular, kQuiet};
constexpr std::array<Colour, kLevels.size()> kLevelColours = {
    {{0.4, 0.7, 0.5}, {0.3, 0.6, 0.75}, {0.93, 0.7, 0.27}, {0.88, 0.45, 0.28}, {0.6, 0.35, 0.6}}};

/// Runs between round numbers, with at most about ten ticks.
struct ScoreAxis {
  ScoreAxis(double lowest, double highest) {
    const double span = std::max(highest - lowest, 0.5);
    step = std::pow(10, std::floor(std::log10(span / 10)));
    for (const double factor : {2.0, 2.5, 2.0}) {
      if (span / step > 10) step *= factor;
    }
    start = std::floor(lowest / step) * step;
    steps = static_cast<int>((highest - start) / step) + 1;
  }

  /// From 0 to 1.
  double share(double score) const { return (score - start) / (steps * step); }

  double start = 0;
  double step = 1;
  int steps = 1;
};

/// Each level is scaled to its own tallest bar, so that a rare one still shows its shape.
void draw_histogram(const std::vector<double>& scores, const ScoreAxis& axis, double base,
                    Colour colour, Picture& plot) {
  const int bins = axis.steps * (50 / axis.steps);
  std::vector<int> counts(bins);
  for (const double score : scores) {
    ++counts[std::clamp(static_cast<int>(axis.share(score) * bins), 0, bins - 1)];
  }
  const int tallest = *std::max_element(counts.begin(), counts.end());
  const double width = kPlotWidth / bins;
  for (int bin = 0; bin < bins; ++bin) {
    if (counts[bin] == 0) continue;
    const double height = std::max(1.5, (kPlotRow - 14) * counts[bin] / tallest);
    plot.rectangle({kPlotLeft + bin * width + 0.5, base - height, width - 1, height}, colour);
  }
}

double median_of(std::vector<double> scores) {
  std::sort(scores.begin(), scores.end());
  return (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
}

}  // namespace

ScorePlot::ScorePlot(std::string path) : path_(std::move(path)) { format_of(path_); }

void ScorePlot::add(const Grade& grade) {
  scores_[static_cast<int>(grade.level)].push_back(grade.score);
}

Picture ScorePlot::draw() const {
  std::vector<double> all;
  for (const auto& scores : scores_) all.insert(all.end(), scores.begin(), scores.end());
  if (all.empty()) return {};
  const auto [lowest, highest] = std::minmax_element(all.begin(), all.end());
  const ScoreAxis axis(*lowest, *highest);
  const double bottom = kPlotTop + kPlotRow * kLevels.size();

  Typesetter type;
  Picture plot{kPlotLeft + kPlotWidth + 8, bottom + 34};
  plot.write(type.line("Scores by level", {18, Weight::kHeavy}), {0, 16});
  plot.write(type.line(cat(counted(static_cast<long long>(all.size()), "puzzle"),
                           "; each level's bars are scaled to its tallest"),
                       kPlotNote),
             {0, 32});
  for (int tick = 0; tick <= axis.steps; ++tick) {
    const double x = kPlotLeft + kPlotWidth * tick / axis.steps;
    plot.rule({x, kPlotTop}, {x, bottom + 4}, {0.5, grey(0.12)});
    plot.write(type.line(cat(axis.start + tick * axis.step), kPlotNote), {x, bottom + 16},
               Align::kCentre);
  }
  plot.write(type.line("score", kPlotNote), {kPlotLeft + kPlotWidth / 2, bottom + 32},
             Align::kCentre);
  for (size_t row = 0; row < kLevels.size(); ++row) {
    const std::vector<double>& scores = scores_[row];
    const double base = kPlotTop + kPlotRow * (row + 1);
    draw_histogram(scores, axis, base, kLevelColours[row], plot);
    plot.rule({0, base}, {kPlotLeft + kPlotWidth, base}, {0.5, grey(0.4)});
    plot.write(type.line(level_name(kLevels[row]), {13, Weight::kBold}), {0, base - 38});
    plot.write(type.line(counted(static_cast<long long>(scores.size()), "puzzle"), kPlotNote),
               {0, base - 24});
    if (scores.empty()) continue;
    plot.write(type.line(absl::StrFormat("median %.2f", median_of(scores)), kPlotNote),
               {0, base - 11});
  }
  return padded(std::move(plot), 24);
}

void ScorePlot::save() const {
  const Picture plot = draw();
  if (!plot.marks.empty()) save_file(path_, picture_file(plot, format_of(path_)));
}

}  // namespace gridsmith::internal::print
