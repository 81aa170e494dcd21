#include "pipeline/glance.h"

namespace gridsmith::internal {
namespace {

void scan_easy_rung(const Logic& logic, Board& board, Budget& budget) {
  const auto ladder = logic.ladder();
  for (int technique = 0; technique < std::ssize(ladder); ++technique) {
    if (ladder[technique].level != Level::kEasy) break;
    const int units = ladder[technique].scope == Scope::kUnit ? logic.unit_count() : 1;
    budget.spend(units * logic.scan_work(technique));
    for (int unit = 0; unit < units; ++unit) logic.scan(technique, unit, board);
  }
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
      const Less* less = std::get_if<Less>(&rule);
      if (less == nullptr || chain_below[less->larger] > chain_below[less->smaller]) continue;
      chain_below[less->larger] = chain_below[less->smaller] + 1;
      if (chain_below[less->larger] >= rules.variables) return true;
      grew = true;
    }
  }
  return false;
}

}  // namespace gridsmith::internal
