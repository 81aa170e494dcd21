#include "proof/rules.h"

#include <algorithm>

#include <boost/pending/disjoint_sets.hpp>

namespace gridsmith::internal {
namespace {

/// Says whether a constraint holds for one answer.
class Holds {
 public:
  Holds(const Solution& answer, int lowest) : answer_(answer), lowest_(lowest) {}

  bool operator()(const Given& given) const { return number(given.variable) == given.number; }

  bool operator()(const Distinct& distinct) const {
    unsigned seen = 0;
    for (const int variable : distinct.variables) seen |= bit(answer_[variable]);
    return count_bits(seen) == std::ssize(distinct.variables);
  }

  bool operator()(const Less& less) const { return number(less.smaller) < number(less.larger); }

  bool operator()(const Sum& sum) const {
    int total = 0;
    for (size_t i = 0; i < sum.variables.size(); ++i) {
      total += sum.weights[i] * number(sum.variables[i]);
    }
    return total == sum.total;
  }

  bool operator()(const NotBoth& pair) const {
    return number(pair.first) == 0 || number(pair.second) == 0;
  }

  bool operator()(const Connected& graph) const {
    boost::disjoint_sets_with_storage<> groups(graph.nodes);
    int parts = graph.nodes;
    for (int variable = 0; variable < std::ssize(graph.ends); ++variable) {
      const size_t first = groups.find_set<size_t>(graph.ends[variable].first);
      const size_t second = groups.find_set<size_t>(graph.ends[variable].second);
      if (number(variable) == 0 || first == second) continue;
      groups.link(first, second);
      --parts;
    }
    return parts <= 1;
  }

  bool operator()(const Arithmetic& cage) const {
    int sum = 0;
    // Exact as far as any target goes.
    double product = 1;
    for (const int variable : cage.variables) {
      sum += number(variable);
      product *= number(variable);
    }
    const auto may = [&](Operation operation) {
      return cage.operation == operation || cage.operation == Operation::kAny;
    };
    if (may(Operation::kPlus) && sum == cage.target) return true;
    if (may(Operation::kTimes) && product == cage.target) return true;
    if (cage.variables.size() != 2) return false;
    const int low = std::min(number(cage.variables[0]), number(cage.variables[1]));
    const int high = sum - low;
    return (may(Operation::kMinus) && high - low == cage.target) ||
           (may(Operation::kDivide) && high % low == 0 && high / low == cage.target);
  }

  bool operator()(const Visible& line) const {
    int seen = 0;
    int tallest = lowest_ - 1;
    for (const int variable : line.variables) {
      seen += number(variable) > tallest ? 1 : 0;
      tallest = std::max(tallest, number(variable));
    }
    return seen == line.count;
  }

 private:
  int number(int variable) const { return lowest_ + answer_[variable]; }

  const Solution& answer_;
  int lowest_;
};

/// Adds to `sets` each way to extend `chosen` by `count` values below `end` that add up to `total`.
void add_value_sets(Mask chosen, int count, int end, int total, std::vector<Mask>& sets) {
  if (count == 0 && total == 0) sets.push_back(chosen);
  if (count == 0 || total < count * (count - 1) / 2) return;
  for (int highest = count - 1; highest < end; ++highest) {
    if (count * highest - count * (count - 1) / 2 < total) continue;
    add_value_sets(chosen | bit(highest), count - 1, highest, total - highest, sets);
  }
}

}  // namespace

std::optional<int> first_broken_rule(const Rules& rules, const Solution& answer) {
  const Holds holds(answer, rules.lowest);
  for (int position = 0; position < std::ssize(rules.list); ++position) {
    if (!std::visit(holds, rules.list[position])) return position;
  }
  return std::nullopt;
}

Domains given_domains(const Rules& rules) {
  Domains open(rules.variables, first_bits(rules.values()));
  for (const Rule& rule : rules.list) {
    if (const auto* given = std::get_if<Given>(&rule)) {
      open[given->variable] &= bit(given->number - rules.lowest);
    }
  }
  return open;
}

bool is_sum_of_distinct(const Rules& rules, int position) {
  const auto* sum =
      position < std::ssize(rules.list) ? std::get_if<Sum>(&rules.list[position]) : nullptr;
  if (sum == nullptr || std::ranges::count(sum->weights, 1) != std::ssize(sum->weights)) {
    return false;
  }
  const auto* distinct = position > 0 ? std::get_if<Distinct>(&rules.list[position - 1]) : nullptr;
  return distinct != nullptr && std::ranges::equal(sum->variables, distinct->variables);
}

std::vector<Mask> value_sets(const Rules& rules, const Sum& sum) {
  const int count = static_cast<int>(sum.variables.size());
  std::vector<Mask> sets;
  add_value_sets(0, count, rules.values(), sum.total - count * rules.lowest, sets);
  return sets;
}

}  // namespace gridsmith::internal
