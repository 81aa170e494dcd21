#include "engine/effort.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace gridsmith::internal {

const Effort kShippedWeights = {1, 0.7, 2.0, 1.25, 15};

namespace {

/// Even with nothing obvious open, a person finds something in the end.
constexpr double kLeastOpenness = 0.3;
/// Sets the scale, so that a gentle 4x4 scores a little above 0.
constexpr double kLookingUnit = 20;

/// What one open move adds to the openness.
double visibility(const Technique& technique) { return 1 / (technique.cost * technique.cost); }

double looking_for_one(int unsolved, double openness) {
  const double haystack = unsolved / (openness + kLeastOpenness);
  return haystack * std::sqrt(haystack);
}

}  // namespace

LookingMeter::LookingMeter(const Logic& logic) : logic_(logic) {
  const auto ladder = logic.ladder();
  for (size_t i = 0; i < ladder.size(); ++i) {
    if (!ladder[i].seen_in_passing) continue;
    swept_ |= 1U << i;
    dearest_swept_ = ladder[i].cost;
  }
  if (swept_ != 0) board_.reserve(64);
}

double LookingMeter::charge(const Worksheet& sheet, const Technique& technique, int moves) {
  const bool already_charged = std::exchange(in_stretch_, technique.cost <= dearest_swept_);
  if (in_stretch_) return already_charged ? 0 : sweep(sheet);
  // Of the eliminations that a harder technique offers, a person needs only one.
  const int needed = technique.level == Level::kEasy ? moves : 1;
  return needed * looking_for_one(sheet.unsolved(), moves * visibility(technique));
}

double LookingMeter::sweep(Worksheet sheet) {
  double looking = 0;
  while (sheet.unsolved() > 0) {
    sheet.show_on(board_);
    double openness = 0;
    for (const int technique : Bits(swept_)) {
      const size_t before = board_.moves().size();
      logic_.scan(technique, 0, board_);
      openness += static_cast<double>(board_.moves().size() - before) *
                  visibility(logic_.ladder()[technique]);
    }
    if (board_.moves().empty()) break;
    const int unsolved = sheet.unsolved();
    for (const Change& change : board_.changes()) sheet.write(change);
    looking += (unsolved - sheet.unsolved()) * looking_for_one(unsolved, openness);
  }
  return looking;
}

Effort measure_effort(std::span<const Round> rounds) {
  double looking = 0;
  double hardest = 1;
  double advanced = 0;
  double following = 0;
  double recalling = 0;
  int entered = 0;
  for (const Round& round : rounds) {
    looking += round.looking;
    hardest = std::max(hardest, round.technique->cost);
    entered += round.entered;
    if (round.technique->level > Level::kEasy) {
      advanced += round.technique->cost;
      following += round.length;
    } else if (round.length > 0) {
      recalling += round.entered * std::log1p(round.length);
    }
  }
  return {std::log1p(looking / kLookingUnit), std::log(hardest), std::log1p(advanced),
          std::log1p(following), recalling / std::max(entered, 1)};
}

double score(const Effort& effort, const Effort& weights) {
  return std::round(100 * std::inner_product(effort.begin(), effort.end(), weights.begin(), 0.0)) /
         100;
}

}  // namespace gridsmith::internal
