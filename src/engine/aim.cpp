#include "engine/aim.h"

#include <algorithm>

#include "engine/grade.h"

namespace gridsmith::internal {
namespace {

/// A round of refutation seldom costs more than this times the square of the number of variables.
constexpr int64_t kRoundWork = 6;
constexpr int64_t kLeastWork = 200'000;
constexpr Miss kFarTooMany = {.too_many = 1000};

int excess(int count, int limit) { return std::max(0, count - limit); }

/// Following an expert solve far past the aim would cost much, and tell nothing of use.
int64_t work_worth_spending(const Aim& aim, int64_t variables) {
  int rounds = aim.key_steps ? aim.key_steps->most : Interval::kEndless;
  if (aim.fairness) rounds = std::min(rounds, aim.fairness->refutations);
  return kLeastWork + kRoundWork * rounds * variables * variables;
}

}  // namespace

Miss Aim::miss(const Logic& logic, const Solution& solution, Level level, Budget& budget) const {
  if (!bears_on(level)) return {};
  const bool is_bound = fairness && level == Level::kExpert;
  const int64_t work =
      level == Level::kExpert ? work_worth_spending(*this, std::ssize(solution)) : budget.left();
  const auto rounds = budget.within(work, [&] { return trace(logic, solution, budget); });
  if (!rounds) return kFarTooMany;

  Level needed = Level::kEasy;
  int steps = 0;
  int refutations = 0;
  Miss result;
  for (const Round& round : *rounds) {
    if (round.technique->level > needed) steps = 0;
    needed = std::max(needed, round.technique->level);
    steps += needed > Level::kEasy && round.technique->level == needed ? 1 : 0;
    if (!is_bound || round.technique->name != kRefutation.name) continue;
    refutations += round.moves;
    result.too_many += excess(round.length, fairness->waves);
  }
  if (is_bound) result.too_many += excess(refutations, fairness->refutations);
  if (key_steps) {
    result.too_few = excess(key_steps->least, steps);
    result.too_many += excess(steps, key_steps->most);
  }
  return result;
}

}  // namespace gridsmith::internal
