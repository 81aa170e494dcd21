#include "puzzle/check.h"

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

 private:
  int number(int variable) const { return lowest_ + answer_[variable]; }

  const Solution& answer_;
  int lowest_;
};

}  // namespace

std::optional<std::string> first_broken_rule(const Rules& rules, const Solution& answer) {
  const Holds holds(answer, rules.lowest);
  for (const Rule& rule : rules.list) {
    if (!std::visit(holds, rule.constraint)) return rule.demand;
  }
  return std::nullopt;
}

}  // namespace gridsmith::internal
