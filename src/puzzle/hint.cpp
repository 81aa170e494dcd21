#include "puzzle/hint.h"

#include <algorithm>

#include "engine/teacher.h"

namespace gridsmith::internal {

Hint hint(const Logic& logic, const Position& position, const Solution& solution, Budget& budget) {
  Hint hint;
  for (int variable = 0; variable < std::ssize(solution); ++variable) {
    if (!has(position.allowed[variable], solution[variable])) hint.mistakes.push_back(variable);
  }
  if (!hint.mistakes.empty() || std::ranges::equal(position.shown, solution)) return hint;

  Worksheet sheet(logic, logic.start());
  for (int variable = 0; variable < std::ssize(solution); ++variable) {
    sheet.write({variable, static_cast<Mask>(~position.allowed[variable]),
                 position.shown[variable] != Position::kEmpty});
  }
  Teacher teacher(logic, std::move(sheet), solution, budget, position.shown);
  if (teacher.sheet().unsolved() == 0) return hint;
  hint.start = teacher.sheet().domains();
  hint.steps = teacher.next();
  const Step& key = *std::ranges::max_element(hint.steps, {}, &Step::level);
  hint.where = key.reason.where.empty() ? logic.name(key.targets.front()) : key.reason.where;
  hint.technique = key.technique;
  return hint;
}

}  // namespace gridsmith::internal
