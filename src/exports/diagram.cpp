#include "exports/diagram.h"

#include <algorithm>
#include <map>

namespace gridsmith::internal {
namespace {

/// All that matters of the first numbers for whether a rule holds.
using Summary = std::pair<int64_t, int64_t>;

// The sum and the product of two numbers also tell their difference and quotient.
Summary summary_of(const Arithmetic& cage, std::span<const int> read, const Solution& answer,
                   int lowest) {
  const bool is_pair = cage.variables.size() == 2;
  int64_t sum = 0;
  int64_t product = is_pair || cage.allows(Operation::kTimes) ? 1 : 0;
  for (const int variable : read) {
    sum += is_pair || cage.allows(Operation::kPlus) ? lowest + answer[variable] : 0;
    product *= lowest + answer[variable];
    if (!is_pair && product != 0 && cage.target % product != 0) product = 0;
  }
  return {sum, product};
}

Summary summary_of(const Visible& /*line*/, std::span<const int> read, const Solution& answer,
                   int /*lowest*/) {
  int tallest = -1;
  for (const int variable : read) tallest = std::max<int>(tallest, answer[variable]);
  return {count_visible(read, answer), tallest};
}

template <class Constraint>
class DiagramMaker {
 public:
  DiagramMaker(const Constraint& rule, const Rules& rules, const Domains& open)
      : rule_(rule),
        alone_{rules.variables, rules.lowest, rules.highest, {rule}},
        open_(open),
        answer_(open.size()) {}

  Diagram make() {
    diagram_ = {{rule_.variables.begin(), rule_.variables.end()},
                std::vector<Diagram::Layer>(rule_.variables.size())};
    state_before(0);
    return std::move(diagram_);
  }

 private:
  int state_before(size_t place) {
    if (place == rule_.variables.size())
      return first_broken_rule(alone_, answer_) ? Diagram::kNowhere : 0;
    const auto [known, is_new] = states_.try_emplace(
        {place, summary_of(rule_, std::span(rule_.variables).first(place), answer_, alone_.lowest)},
        Diagram::kNowhere);
    if (!is_new) return known->second;

    std::vector<int> next(alone_.values(), Diagram::kNowhere);
    for (const int value : Bits(open_[rule_.variables[place]])) {
      answer_[rule_.variables[place]] = value;
      next[value] = state_before(place + 1);
    }
    if (std::ranges::max(next) == Diagram::kNowhere) return Diagram::kNowhere;
    // States that go on alike are one.
    Diagram::Layer& layer = diagram_.layers[place];
    known->second = static_cast<int>(std::ranges::find(layer, next) - layer.begin());
    if (known->second == std::ssize(layer)) layer.push_back(std::move(next));
    return known->second;
  }

  const Constraint& rule_;
  Rules alone_;
  const Domains& open_;
  Solution answer_;
  std::map<std::pair<size_t, Summary>, int> states_;
  Diagram diagram_;
};

}  // namespace

Diagram diagram_of(const Arithmetic& cage, const Rules& rules, const Domains& open) {
  return DiagramMaker(cage, rules, open).make();
}

Diagram diagram_of(const Visible& line, const Rules& rules, const Domains& open) {
  return DiagramMaker(line, rules, open).make();
}

}  // namespace gridsmith::internal
