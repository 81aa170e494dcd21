#include "pipeline/near_miss.h"

#include "core/text.h"
#include "engine/propagator.h"
#include "pipeline/plan.h"
#include "proof/proof.h"
#include "records/record_json.h"

namespace gridsmith::internal {
namespace {

constexpr int kFalseCluesTried = 24;
/// Hiding one sum is all it takes to keep totals and parity from telling.
constexpr int kMostHiddenForNone = 1;

/// How many waves of the easy level a false clue must survive. A few waves finish a tiny grid.
int least_waves(Size size) { return size.area() <= 16 ? 1 : 3; }

/// Of several false clues that leave no solution, the one that takes longest to show.
std::optional<Record> with_no_solution(const Record& parent, Random& random, Budget& budget) {
  std::optional<Record> best;
  int most_waves = least_waves(parent.puzzle->size()) - 1;
  for (int tried = 0; tried < kFalseCluesTried && most_waves != kNoWaveLimit; ++tried) {
    PuzzlePtr puzzle = parent.puzzle->with_false_clue(*parent.solution(), random);
    if (puzzle == nullptr) continue;
    const int waves = waves_survived(puzzle->logic(), budget);
    if (waves <= most_waves) continue;
    const Rules rules = puzzle->rules();
    if (has_sign_cycle(rules) || sums_clash(rules, budget)) continue;
    if (!solve(*puzzle, budget).empty()) continue;
    best = Record{std::move(puzzle), Solutions()};
    most_waves = waves;
  }
  return best;
}

std::optional<Record> with_several_solutions(const Record& parent, Random& random, Budget& budget) {
  for (const int clue : random.permutation(parent.puzzle->clue_count())) {
    PuzzlePtr puzzle = parent.puzzle->without_clue(clue);
    Solutions solutions = solve(*puzzle, budget);
    if (solutions.size() > 1) return Record{std::move(puzzle), std::move(solutions)};
  }
  return std::nullopt;
}

/// False if no clue can go while the puzzle stays unique, at its level and fitting.
bool hide_spare_clue(Record& parent, const Request& request, Random& random, Budget& budget) {
  for (const int clue : random.permutation(parent.puzzle->clue_count())) {
    PuzzlePtr puzzle = parent.puzzle->without_clue(clue);
    if (solve(*puzzle, budget).size() != 1) continue;
    Grade regraded = grade(puzzle->logic(), *parent.solution(), budget);
    if (regraded.level != parent.grade->level || !fits(regraded, request)) continue;
    if (aim_of(request).miss(puzzle->logic(), *parent.solution(), regraded.level, budget).total() >
        0)
      continue;
    parent.puzzle = std::move(puzzle);
    parent.grade = std::move(regraded);
    return true;
  }
  return false;
}

Field proved_parent_field(const Record& parent, Budget& budget) {
  confirm(*parent.puzzle, *parent.solutions, budget);
  return {
      "parent",
      json_line({.puzzle = parent.puzzle, .grade = parent.grade, .id = puzzle_id(*parent.puzzle)})};
}

}  // namespace

int waves_survived(const Logic& logic, Budget& budget) {
  Domains domains = logic.start();
  const Waves waves = Propagator(logic, budget).follow(domains, {});
  return waves.end == Waves::End::kContradiction ? waves.count - 1 : kNoWaveLimit;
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

std::optional<Record> near_miss(Record proper, bool patterned, const Request& request,
                                Random& random, Budget& budget) {
  const bool none = request.solutions == 0;
  for (int hidden = 0;; ++hidden) {
    std::optional<Record> miss = none ? with_no_solution(proper, random, budget)
                                      : with_several_solutions(proper, random, budget);
    if (miss) {
      miss->origin = proper.origin;
      miss->extra = {proved_parent_field(proper, budget)};
      return miss;
    }
    if (patterned || (none && hidden == kMostHiddenForNone)) return std::nullopt;
    if (!hide_spare_clue(proper, request, random, budget)) return std::nullopt;
  }
}

}  // namespace gridsmith::internal
