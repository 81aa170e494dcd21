#include "puzzle/inquiry.h"

#include <algorithm>

#include "core/text.h"
#include "proof/proof.h"

namespace gridsmith::internal::diagnosis {

bool is_clue(const Rule& rule) {
  return !std::holds_alternative<Distinct>(rule) && !std::holds_alternative<NotBoth>(rule) &&
         !std::holds_alternative<Connected>(rule);
}

std::string subject_of(const Rules& worded, int position) {
  const std::string& demand = worded.demands->at(position);
  return demand.substr(0, demand.find(" must "));
}

std::string clue_name(const Puzzle& puzzle, const Rules& worded, int position) {
  const Logic& logic = puzzle.logic();
  const Rule& rule = worded.list[position];
  if (const auto* given = std::get_if<Given>(&rule)) {
    return cat("the ", given->number, " at ", logic.name(given->variable));
  }
  if (const auto* less = std::get_if<Less>(&rule)) {
    return cat(logic.name(less->smaller), " < ", logic.name(less->larger));
  }
  if (const auto* sum = std::get_if<Sum>(&rule)) {
    const std::string number = cat("the ", sum->total, " ");
    const std::string subject = subject_of(worded, position);
    return subject.starts_with(number) ? subject : cat(number, "of ", subject);
  }
  if (is_clue(rule)) return subject_of(worded, position);
  return cat("\"", worded.demands->at(position), "\"");
}

std::optional<int> fitting_number(const Rule& rule, const Solution& solution, int lowest) {
  if (const auto* given = std::get_if<Given>(&rule)) return lowest + solution[given->variable];
  if (const auto* line = std::get_if<Visible>(&rule))
    return count_visible(line->variables, solution);
  if (const auto* cage = std::get_if<Arithmetic>(&rule)) {
    SmallList<8> numbers;
    for (const int variable : cage->variables) numbers.push_back(lowest + solution[variable]);
    return result_of(cage->operation, numbers);
  }
  const auto* sum = std::get_if<Sum>(&rule);
  if (sum == nullptr) return std::nullopt;
  int total = 0;
  for (size_t i = 0; i < sum->variables.size(); ++i) {
    total += sum->weights[i] * (lowest + solution[sum->variables[i]]);
  }
  return total;
}

Rules only(const Rules& rules, std::vector<int> positions) {
  // The proof looks for a sum right after its Distinct.
  std::ranges::sort(positions);
  Rules some;
  some.declare(rules.variables, rules.lowest, rules.highest, positions.size());
  for (const int position : positions) some.list.push_back(rules.list[position]);
  return some;
}

bool Trials::prepare(const Rules& rules) {
  const int64_t work = 10 * rules.variables * rules.values() + 50 * std::ssize(rules.list);
  if (work >= left_) {
    left_ = 0;
    return false;
  }
  left_ -= work;
  budget_.spend(work);
  return true;
}

std::optional<Solutions> Trials::solve(const Rules& rules, int64_t limit) {
  if (!prepare(rules)) return std::nullopt;
  const int64_t before = budget_.left();
  auto found = budget_.within(std::min(limit, left_), [&] { return prove(rules, budget_); });
  left_ -= before - budget_.left();
  return found;
}

}  // namespace gridsmith::internal::diagnosis
