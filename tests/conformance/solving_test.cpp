#include <set>

#include <gmock/gmock.h>

#include "conformance/every_kind.h"
#include "conformance/naive_solver.h"
#include "engine/propagator.h"
#include "engine/search.h"
#include "engine/steer.h"
#include "engine/worksheet.h"
#include "proof/proof.h"
#include "puzzle/puzzle.h"
#include "support/generating.h"
#include "support/reading.h"

namespace gridsmith::internal::testing {
namespace {

bool allows(const Domains& domains, const Solution& solution) {
  return std::equal(domains.begin(), domains.end(), solution.begin(), solution.end(),
                    [](Mask open, int value) { return has(open, value); });
}

void expect_sound_scans(const Logic& logic, Level level, const Domains& domains,
                        const Solution& solution) {
  Board board(/*explaining=*/true);
  for (int technique = 0; technique < std::ssize(logic.ladder()); ++technique) {
    const Technique& scanned = logic.ladder()[technique];
    if (scanned.level > level) break;
    board.reset(domains);
    const int units = scanned.scope == Scope::kUnit ? logic.unit_count() : 1;
    for (int unit = 0; unit < units; ++unit) logic.scan(technique, unit, board);
    EXPECT_FALSE(board.failed()) << scanned.name << ": " << board.failure().text;
    for (int move = 0; move < std::ssize(board.moves()); ++move) {
      for (const Change& change : board.changes(board.moves()[move])) {
        EXPECT_FALSE(has(change.removed, solution[change.variable]))
            << scanned.name << ": " << board.reason(move).text;
      }
    }
  }
}

/// Takes wrong values away at random until `solution` is left, and scans on the way.
void expect_sound_all_the_way(const Logic& logic, const Solution& solution, Random& random) {
  Budget budget;
  Propagator propagator(logic, budget);
  Domains domains = logic.start();
  while (!is_solved(domains)) {
    expect_sound_scans(logic, Level::kEasy, domains, solution);
    ASSERT_TRUE(propagator.settle(domains, Level::kEasy) && allows(domains, solution));
    expect_sound_scans(logic, Level::kExtreme, domains, solution);
    Domains refuted = domains;
    ASSERT_TRUE(propagator.settle(refuted, Level::kExpert) && allows(refuted, solution));
    for (size_t i = 0; i < domains.size(); ++i) {
      if (random.chance(0.1)) domains[i] &= random.bits() | bit(solution[i]);
    }
  }
}

TEST_P(EveryKind, NoDeductionRemovesATrueAnswer) {
  Random random(1);
  for (const Record& sample : samples()) {
    for (const PuzzlePtr& puzzle : variants(sample)) {
      SCOPED_TRACE(clues_json(puzzle));
      for (const Solution& solution : naive_solutions(puzzle->rules(), 2)) {
        expect_sound_all_the_way(puzzle->logic(), solution, random);
      }
    }
  }
}

/// Whatever a technique up to `level` removes from `wide` must be gone once its own level has
/// settled `narrow`. Takes the techniques that had a move out of `untried`.
void expect_monotone(Propagator& propagator, Level level, Domains wide, const Domains& narrow,
                     std::set<std::string_view>& untried) {
  const Logic& logic = propagator.logic();
  Domains settled = narrow;
  Board board;
  for (int technique = 0; technique < std::ssize(logic.ladder()); ++technique) {
    const Technique& scanned = logic.ladder()[technique];
    if (scanned.level > level || !propagator.settle(settled, scanned.level)) return;
    if (scanned.level > Level::kEasy) propagator.settle(wide, Level::kEasy);
    Worksheet sheet(logic, logic.start());
    for (int i = 0; i < std::ssize(wide); ++i) {
      sheet.write({.variable = i, .removed = static_cast<Mask>(~wide[i]), .enters = i % 3 > 0});
    }
    for (const bool on_paper : {false, true}) {
      on_paper&& scanned.level == Level::kEasy ? sheet.show_on(board) : board.reset(wide);
      const int units = scanned.scope == Scope::kUnit ? logic.unit_count() : 1;
      for (int unit = 0; unit < units; ++unit) logic.scan(technique, unit, board);
      if (!board.moves().empty()) untried.erase(scanned.name);
      for (const Change& change : board.changes()) {
        EXPECT_EQ(settled[change.variable] & change.removed, 0) << scanned.name;
      }
    }
  }
}

TEST_P(EveryKind, EveryTechniqueIsMonotone) {
  std::vector<Record> puzzles = samples();
  const bool is_relative = is_latin_relative(kind());
  const int side = largest_side(kind().name, 12);
  std::ranges::copy(generated({&kind(), {9, 9}, Level::kExpert}, is_relative ? 1 : 10),
                    std::back_inserter(puzzles));
  std::ranges::copy(generated({&kind(), {side, side}, Level::kHard}, is_relative ? 3 : 10),
                    std::back_inserter(puzzles));
  std::set<std::string_view> untried = own_techniques(kind());
  Random random(1);
  for (const Record& record : puzzles) {
    SCOPED_TRACE(clues_json(record.puzzle));
    Budget budget;
    Propagator propagator(record.puzzle->logic(), budget);
    const auto thinned = [&](Domains domains, double share) {
      for (size_t i = 0; i < domains.size(); ++i) {
        if (random.chance(share)) domains[i] &= random.bits() | bit((*record.solution())[i]);
      }
      return domains;
    };
    for (Domains wide = record.puzzle->logic().start(); !is_solved(wide);
         wide = thinned(wide, 0.05)) {
      expect_monotone(propagator, Level::kExpert, wide, thinned(wide, 0.2 * random.fraction()),
                      untried);
      // Refutation takes the easy techniques into domains that hold no solution.
      Domains assumed = wide;
      const int variable = pick_open(wide, random);
      assumed[variable] = bit(random.member(wide[variable]));
      expect_monotone(propagator, Level::kEasy, wide, assumed, untried);
    }
  }
  EXPECT_THAT(untried, ::testing::IsEmpty());
}

void expect_true_solutions(const Solutions& found, size_t count, const Rules& rules) {
  EXPECT_EQ(found.size(), count);
  EXPECT_EQ(std::set(found.begin(), found.end()).size(), found.size());
  for (const Solution& solution : found)
    EXPECT_EQ(first_broken_rule(rules, solution), std::nullopt);
}

TEST_P(EveryKind, SearchesCountAsANaiveSolverDoes) {
  constexpr int kLimit = 20;
  std::set<size_t> counts;
  for (const Record& sample : samples()) {
    EXPECT_EQ(naive_solutions(sample.puzzle->rules(), 2), sample.solutions);
    for (const PuzzlePtr& puzzle : variants(sample)) {
      SCOPED_TRACE(clues_json(puzzle));
      const Rules rules = puzzle->rules();
      const Logic& logic = puzzle->logic();
      const size_t count = naive_solutions(rules, kLimit).size();
      const size_t up_to_two = std::min<size_t>(count, 2);
      Budget budget;
      expect_true_solutions(search(logic, logic.start(), kLimit, budget), count, rules);
      expect_true_solutions(prove(rules, budget), up_to_two, rules);
      expect_true_solutions(solve(*puzzle, budget), up_to_two, rules);
      counts.insert(up_to_two);
    }
  }
  EXPECT_THAT(counts, ::testing::ElementsAre(0, 1, 2));
}

TEST_P(EveryKind, ARivalIsFoundJustWhereSolutionsDiffer) {
  constexpr int kLimit = 20;
  std::set<bool> answers;
  for (const Record& sample : samples()) {
    for (const PuzzlePtr& puzzle : variants(sample)) {
      const Logic& logic = puzzle->logic();
      Budget budget;
      const Solutions all = search(logic, logic.start(), kLimit, budget);
      if (all.empty() || all.size() == kLimit) continue;
      const Solution& known = all.front();
      for (int first = 0; first + 1 < std::ssize(known); first += 3) {
        const bool differs = std::ranges::any_of(all, [&](const Solution& other) {
          return other[first] != known[first] || other[first + 1] != known[first + 1];
        });
        EXPECT_EQ(has_rival(logic, logic.start(), known, std::array{first, first + 1}, budget),
                  differs)
            << clues_json(puzzle) << first;
        answers.insert(differs);
      }
    }
  }
  EXPECT_THAT(answers, ::testing::ElementsAre(false, true));
}

/// Under ever larger budgets, `task` throws until it gives just what it gives with plenty.
template <class Task>
void expect_spent_or_right(const Task& task) {
  Budget plenty;
  const auto right = task(plenty);
  const int64_t cost = Budget::kStandard - plenty.left();
  for (int64_t work = 0; work < cost; work = 8 * work + 1) {
    Budget tiny(work);
    EXPECT_THROW(task(tiny), BudgetSpent);
  }
  EXPECT_GT(cost, 0);
  Budget enough(cost);
  EXPECT_EQ(task(enough), right);
}

TEST_P(EveryKind, ASpentBudgetIsNeverAnAnswer) {
  for (const Record& sample : samples()) {
    SCOPED_TRACE(clues_json(sample.puzzle));
    const Logic& logic = sample.puzzle->logic();
    expect_spent_or_right([&](Budget& budget) { return prove(sample.puzzle->rules(), budget); });
    expect_spent_or_right([&](Budget& budget) { return solve(*sample.puzzle, budget); });
    expect_spent_or_right([&](Budget& budget) { return search(logic, logic.start(), 2, budget); });
    expect_spent_or_right([&](Budget& budget) { return grade(logic, *sample.solution(), budget); });
  }
  Request starved = quick_requests().back();
  starved.effort = 1e-9;
  EXPECT_THAT([&] { generated(starved, 1); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("budget was spent")));
}

TEST_P(EveryKind, NoClueOfAMinimalPuzzleCanGo) {
  Request any = quick_requests().back();
  any.level.reset();
  for (Request request : {any, quick_requests()[0], quick_requests()[2]}) {
    request.minimal = true;
    for (const Record& record : generated(request, 2)) {
      SCOPED_TRACE(clues_json(record.puzzle));
      EXPECT_EQ(count_solutions(*record.puzzle), 1);
      for (int clue = 0; clue < record.puzzle->clue_count(); ++clue) {
        EXPECT_EQ(count_solutions(*record.puzzle->without_clue(clue)), 2) << "clue " << clue;
      }
    }
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
