#include "records/record.h"

#include "engine/solve.h"

namespace gridsmith::internal {

void solve_and_grade(Record& record, Budget& budget) {
  const Logic& logic = record.puzzle->logic();
  record.id = puzzle_id(*record.puzzle);
  record.solutions = solve(logic, budget);
  record.grade.reset();
  if (const Solution* solution = record.solution()) record.grade = grade(logic, *solution, budget);
}

}  // namespace gridsmith::internal
