#include "records/record.h"

#include "proof/proof.h"

namespace gridsmith::internal {

void solve_and_grade(Record& record, Budget& budget) {
  const Logic& logic = record.puzzle->logic();
  record.id = puzzle_id(*record.puzzle);
  record.solutions = solve_and_prove(*record.puzzle, budget);
  record.grade.reset();
  if (const Solution* solution = record.solution()) record.grade = grade(logic, *solution, budget);
}

}  // namespace gridsmith::internal
