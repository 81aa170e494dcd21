#include "gridsmith/play.h"

#include "api/bridge.h"
#include "core/text.h"
#include "pipeline/run.h"
#include "play/walk.h"
#include "play/web_page.h"

namespace gridsmith::play {
namespace {

std::string with_record(const Puzzle& puzzle, const Limits& limits, const auto& tell) {
  internal::Record record = internal::PuzzleAccess::record(puzzle);
  internal::play::require_playable(*record.puzzle);
  const internal::Run run(1, limits);
  internal::Budget budget = run.budget();
  return tell(record, budget);
}

}  // namespace

std::string web_page(const Puzzle& puzzle, const Limits& limits) {
  return with_record(puzzle, limits, [](internal::Record& record, internal::Budget& budget) {
    solve_and_grade(record, budget);
    if (!record.grade) internal::fail("the puzzle has ", internal::count_name(*record.solutions));
    return internal::play::web_page(internal::play::game_json(record, budget));
  });
}

std::string board(const Puzzle& puzzle, const Limits& limits) {
  return with_record(puzzle, limits, [](internal::Record& record, internal::Budget& budget) {
    solve_and_grade(record, budget);
    return internal::play::board_json(record, budget);
  });
}

std::string explanation(const Puzzle& puzzle, const Limits& limits) {
  return with_record(puzzle, limits, [](const internal::Record& record, internal::Budget& budget) {
    return internal::play::explanation_json(*record.puzzle, only_solution(*record.puzzle, budget),
                                            budget);
  });
}

std::string hint(const Puzzle& puzzle, const std::vector<int>& entries, const Limits& limits) {
  return with_record(puzzle, limits, [&](const internal::Record& record, internal::Budget& budget) {
    return internal::play::hint_json(*record.puzzle, only_solution(*record.puzzle, budget), entries,
                                     budget);
  });
}

}  // namespace gridsmith::play
