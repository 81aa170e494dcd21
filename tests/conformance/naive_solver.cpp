#include "conformance/naive_solver.h"

namespace gridsmith::internal::testing {
namespace {

constexpr int kUnset = -1;

class NaiveSolver {
 public:
  NaiveSolver(const Rules& rules, int limit)
      : rules_(rules),
        limit_(limit),
        numbers_(rules.variables, kUnset),
        rules_of_(rules.variables) {
    for (const Rule& rule : rules.list) {
      const auto watched = std::visit([](auto& part) { return variables(part); }, rule);
      for (const int variable : watched) rules_of_[variable].push_back(&rule);
    }
  }

  Solutions run() {
    descend();
    return found_;
  }

 private:
  static std::vector<int> variables(const auto& rule) {
    return {rule.variables.begin(), rule.variables.end()};
  }
  static std::vector<int> variables(const Given& rule) { return {rule.variable}; }
  static std::vector<int> variables(const Less& rule) { return {rule.smaller, rule.larger}; }
  static std::vector<int> variables(const NotBoth& rule) { return {rule.first, rule.second}; }
  static std::vector<int> variables(const Connected& /*rule*/) { return {}; }

  int least(int i) const { return numbers_[i] == kUnset ? rules_.lowest : numbers_[i]; }
  int most(int i) const { return numbers_[i] == kUnset ? rules_.highest : numbers_[i]; }

  bool may_hold(const Given& rule) const { return numbers_[rule.variable] == rule.number; }
  bool may_hold(const Less& rule) const { return least(rule.smaller) < most(rule.larger); }
  bool may_hold(const NotBoth& rule) const { return least(rule.first) * least(rule.second) == 0; }
  static bool may_hold(const Connected& /*rule*/) { return true; }

  bool may_hold(const Distinct& rule) const {
    unsigned seen = 0;
    for (const int variable : rule.variables) {
      const int number = numbers_[variable];
      if (number == kUnset) continue;
      if (has(seen, number)) return false;
      seen |= 1U << number;
    }
    return true;
  }

  bool may_hold(const Sum& rule) const {
    int low = 0;
    int high = 0;
    for (size_t i = 0; i < rule.variables.size(); ++i) {
      low += rule.weights[i] * least(rule.variables[i]);
      high += rule.weights[i] * most(rule.variables[i]);
    }
    return low <= rule.total && rule.total <= high;
  }

  bool may_hold(const Arithmetic& rule) const {
    std::array<int64_t, 2> sum = {0, 0};
    std::array<int64_t, 2> product = {1, 1};
    for (const int variable : rule.variables) {
      sum = {sum[0] + least(variable), sum[1] + most(variable)};
      product = {product[0] * least(variable), product[1] * most(variable)};
    }
    const auto spans = [&](auto ends) { return ends[0] <= rule.target && rule.target <= ends[1]; };
    if (rule.allows(Operation::kPlus) && spans(sum)) return true;
    if (rule.allows(Operation::kTimes) && spans(product)) return true;
    if (rule.variables.size() != 2) return false;
    const auto [low, high] = std::minmax(numbers_[rule.variables[0]], numbers_[rule.variables[1]]);
    return low == kUnset || (rule.allows(Operation::kMinus) && high - low == rule.target) ||
           (rule.allows(Operation::kDivide) && high == low * rule.target);
  }

  bool may_hold(const Visible& rule) const {
    int seen = 0;
    int tallest = rules_.lowest - 1;
    for (const int variable : rule.variables) {
      if (numbers_[variable] == kUnset) break;
      seen += numbers_[variable] > tallest ? 1 : 0;
      tallest = std::max(tallest, numbers_[variable]);
    }
    return seen <= rule.count && rule.count <= seen + rules_.highest - tallest;
  }

  bool fits(int variable) const {
    return std::all_of(rules_of_[variable].begin(), rules_of_[variable].end(), [&](auto* rule) {
      return std::visit([this](auto& part) { return this->may_hold(part); }, *rule);
    });
  }

  unsigned fitting_numbers(int variable) {
    unsigned fitting = 0;
    for (int number = rules_.lowest; number <= rules_.highest; ++number) {
      numbers_[variable] = number;
      if (fits(variable)) fitting |= 1U << number;
    }
    numbers_[variable] = kUnset;
    return fitting;
  }

  void judge_answer() {
    Solution answer;
    for (const int number : numbers_) answer.push_back(number - rules_.lowest);
    if (!first_broken_rule(rules_, answer)) found_.push_back(answer);
  }

  void descend() {
    int tightest = kUnset;
    unsigned fewest = ~0U;
    for (int variable = 0; variable < rules_.variables && has_several(fewest); ++variable) {
      if (numbers_[variable] != kUnset) continue;
      const unsigned fitting = fitting_numbers(variable);
      if (count_bits(fitting) >= count_bits(fewest)) continue;
      tightest = variable;
      fewest = fitting;
    }
    if (tightest == kUnset) {
      judge_answer();
      return;
    }
    for (const int number : Bits(fewest)) {
      numbers_[tightest] = number;
      if (std::ssize(found_) < limit_) descend();
    }
    numbers_[tightest] = kUnset;
  }

  const Rules& rules_;
  int limit_;
  std::vector<int> numbers_;
  std::vector<std::vector<const Rule*>> rules_of_;
  Solutions found_;
};

}  // namespace

Solutions naive_solutions(const Rules& rules, int limit) { return NaiveSolver(rules, limit).run(); }

}  // namespace gridsmith::internal::testing
