#include "pipeline/glance.h"

namespace gridsmith::internal {
namespace {

/// Large enough that sums which clash as integers also do modulo it, but for rare chance.
constexpr int kLargePrime = 32003;

void scan_easy_rung(const Logic& logic, Board& board, Budget& budget) {
  const auto ladder = logic.ladder();
  for (int technique = 0; technique < std::ssize(ladder); ++technique) {
    if (ladder[technique].level != Level::kEasy) break;
    const int units = ladder[technique].scope == Scope::kUnit ? logic.unit_count() : 1;
    budget.spend(units * logic.scan_work(technique));
    for (int unit = 0; unit < units; ++unit) logic.scan(technique, unit, board);
  }
}

/// Gaussian elimination. An equation is its weights and then its total.
bool sums_clash_modulo(int prime, const Rules& rules, Budget& budget) {
  std::vector<std::vector<int>> by_first_variable(rules.variables);
  for (const Rule& rule : rules.list) {
    const Sum* sum = std::get_if<Sum>(&rule.constraint);
    if (sum == nullptr) continue;
    std::vector<int> equation(rules.variables + 1);
    for (size_t i = 0; i < sum->variables.size(); ++i) {
      equation[sum->variables[i]] = sum->weights[i] % prime;
    }
    equation.back() = sum->total % prime;

    int first = 0;
    for (; first < rules.variables; ++first) {
      const int weight = equation[first];
      if (weight == 0) continue;
      const std::vector<int>& pivot = by_first_variable[first];
      if (pivot.empty()) break;
      budget.spend(rules.variables - first);
      for (int i = first; i <= rules.variables; ++i) {
        equation[i] = (equation[i] * pivot[first] + (prime - weight) * pivot[i]) % prime;
      }
    }
    if (first < rules.variables) {
      by_first_variable[first] = std::move(equation);
    } else if (equation.back() != 0) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::optional<int> waves_survived(const Logic& logic, Budget& budget) {
  Domains domains = logic.start();
  Board board;
  for (int waves = 0;; ++waves) {
    if (std::count(domains.begin(), domains.end(), 0) > 0) return std::max(waves - 1, 0);
    board.reset(domains);
    scan_easy_rung(logic, board, budget);
    if (board.failed()) return waves;
    const Domains before = domains;
    for (const Change& change : board.changes()) domains[change.variable] &= ~change.removed;
    if (domains == before) return std::nullopt;
  }
}

bool has_sign_cycle(const Rules& rules) {
  // Without a cycle no chain of signs is as long as the variables are many.
  std::vector<int> chain_below(rules.variables);
  for (bool grew = true; grew;) {
    grew = false;
    for (const Rule& rule : rules.list) {
      const Less* less = std::get_if<Less>(&rule.constraint);
      if (less == nullptr || chain_below[less->larger] > chain_below[less->smaller]) continue;
      chain_below[less->larger] = chain_below[less->smaller] + 1;
      if (chain_below[less->larger] >= rules.variables) return true;
      grew = true;
    }
  }
  return false;
}

bool sums_clash(const Rules& rules, Budget& budget) {
  return sums_clash_modulo(2, rules, budget) || sums_clash_modulo(kLargePrime, rules, budget);
}

}  // namespace gridsmith::internal
