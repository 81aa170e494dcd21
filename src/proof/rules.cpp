#include "proof/rules.h"

#include <algorithm>
#include <limits>
#include <numeric>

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
    SmallList<8> numbers;
    for (const int variable : cage.variables) numbers.push_back(number(variable));
    return std::ranges::any_of(kOperations, [&](Operation operation) {
      return cage.allows(operation) && result_of(operation, numbers) == cage.target;
    });
  }

  bool operator()(const Visible& line) const {
    return count_visible(line.variables, answer_) == line.count;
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

std::optional<int> result_of(Operation operation, std::span<const int> numbers) {
  if (operation == Operation::kPlus) return std::accumulate(numbers.begin(), numbers.end(), 0);
  if (operation == Operation::kTimes) {
    const double product = std::accumulate(numbers.begin(), numbers.end(), 1.0, std::multiplies());
    if (product <= std::numeric_limits<int>::max()) return static_cast<int>(product);
  }
  if (numbers.size() != 2) return std::nullopt;
  const auto [low, high] = std::minmax(numbers[0], numbers[1]);
  if (operation == Operation::kMinus) return high - low;
  if (operation == Operation::kDivide && high % low == 0) return high / low;
  return std::nullopt;
}

int count_visible(std::span<const int> variables, const Solution& answer) {
  int seen = 0;
  int tallest = -1;
  for (const int variable : variables) {
    seen += answer[variable] > tallest ? 1 : 0;
    tallest = std::max<int>(tallest, answer[variable]);
  }
  return seen;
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

std::optional<Sum> sum_in(const Rules& rules, int position) {
  const auto plain_sum = [](std::span<const int> variables, int total) {
    return Sum{{variables.begin(), variables.end()}, SmallList<8>(variables.size(), 1), total};
  };
  const Rule& rule = rules.list[position];
  if (const auto* sum = std::get_if<Sum>(&rule)) return *sum;
  const auto* cage = std::get_if<Arithmetic>(&rule);
  if (cage != nullptr && (cage->operation == Operation::kPlus || cage->variables.size() == 1))
    return plain_sum(cage->variables, cage->target);
  const auto* distinct = std::get_if<Distinct>(&rule);
  if (distinct == nullptr || std::ssize(distinct->variables) != rules.values() ||
      is_sum_of_distinct(rules, position + 1))
    return std::nullopt;
  return plain_sum(distinct->variables, rules.values() * (rules.lowest + rules.highest) / 2);
}

std::vector<Mask> value_sets(const Rules& rules, const Sum& sum) {
  const int count = static_cast<int>(sum.variables.size());
  std::vector<Mask> sets;
  add_value_sets(0, count, rules.values(), sum.total - count * rules.lowest, sets);
  return sets;
}

}  // namespace gridsmith::internal
