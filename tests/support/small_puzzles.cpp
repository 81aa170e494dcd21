#include "support/small_puzzles.h"

#include "engine/search.h"
#include "pipeline/generate.h"
#include "records/record_json.h"

namespace gridsmith::internal::testing {

std::vector<PuzzlePtr> small_puzzles(const Kind& kind) {
  std::vector<PuzzlePtr> puzzles;
  for (const int wanted : {1, 0, 2}) {
    const Request request{
        .kind = &kind, .size = kind.example_size, .level = Level::kEasy, .solutions = wanted};
    run_job({plan_for(request), 1}, {1},
            [&](const Record& record) { puzzles.push_back(record.puzzle); });
  }
  if (puzzles.size() != 3) throw Error("the small puzzles could not be generated");
  return puzzles;
}

Solutions all_solutions(const Puzzle& puzzle) {
  Budget budget;
  Solutions solutions = search(puzzle.logic(), puzzle.logic().start(), 100'000, budget);
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

std::string json_line(const PuzzlePtr& puzzle) {
  std::string line;
  append_json_line({puzzle}, line);
  return line;
}

}  // namespace gridsmith::internal::testing
