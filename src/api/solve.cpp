#include "gridsmith/solve.h"

#include "api/bridge.h"
#include "proof/proof.h"
#include "records/record_json.h"

namespace gridsmith {

std::vector<Answer> solve(const Puzzle& puzzle, double effort) {
  const internal::Puzzle& clues = internal::PuzzleAccess::clues(puzzle);
  internal::Budget budget = internal::budget_of(effort);
  std::vector<Answer> answers;
  for (const internal::Solution& solution : internal::solve(clues, budget)) {
    answers.push_back({clues.text(&solution), internal::solution_json(clues, solution)});
  }
  return answers;
}

}  // namespace gridsmith
