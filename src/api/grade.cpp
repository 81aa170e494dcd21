#include "gridsmith/grade.h"

#include "api/bridge.h"
#include "core/text.h"
#include "engine/grade.h"
#include "proof/proof.h"

namespace gridsmith {
namespace {

internal::Solution only_solution(const Puzzle& puzzle, internal::Budget& budget) {
  const internal::Puzzle& clues = internal::PuzzleAccess::clues(puzzle);
  const internal::Solutions solutions = internal::solve(clues, budget);
  internal::confirm(clues, solutions, budget);
  if (solutions.size() == 1) return solutions.front();
  internal::fail("the puzzle has ", solutions.empty() ? "no solution" : "several solutions");
}

}  // namespace

Grade grade(const Puzzle& puzzle, double effort) {
  const internal::Logic& logic = internal::PuzzleAccess::clues(puzzle).logic();
  internal::Budget budget = internal::budget_of(effort);
  const internal::Grade graded = internal::grade(logic, only_solution(puzzle, budget), budget);
  Grade result{graded.level, graded.score};
  for (const auto& [name, steps] : graded.techniques) {
    result.techniques.push_back({std::string(name), steps});
  }
  return result;
}

std::vector<std::string> explain(const Puzzle& puzzle, double effort) {
  const internal::Logic& logic = internal::PuzzleAccess::clues(puzzle).logic();
  internal::Budget budget = internal::budget_of(effort);
  const internal::Explanation explanation =
      internal::explain(logic, only_solution(puzzle, budget), budget);
  std::vector<std::string> sentences;
  sentences.reserve(explanation.steps.size());
  for (const internal::Step& step : explanation.steps) sentences.push_back(step.reason.text + ".");
  return sentences;
}

}  // namespace gridsmith
