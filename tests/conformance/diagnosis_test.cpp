#include "puzzle/diagnosis.h"

#include <gmock/gmock.h>

#include "conformance/every_kind.h"
#include "conformance/naive_solver.h"
#include "proof/proof.h"
#include "puzzle/inquiry.h"

namespace gridsmith::internal::testing {
namespace {

/// By way of the puzzle's own clues and search, and not of the rules that a diagnosis works on.
/// A Calcudoku cannot be without a cage, so there the naive solver takes the rules that are kept.
Solutions solve_with_only(PuzzlePtr puzzle, const std::vector<std::string>& kept) {
  if (puzzle->kind().name == "calcudoku") {
    const Rules all = puzzle->worded_rules();
    Rules rules = {all.variables, all.lowest, all.highest};
    for (int position = 0; position < std::ssize(all.list); ++position) {
      if (!diagnosis::is_clue(all.list[position]) ||
          std::ranges::count(kept, diagnosis::clue_name(*puzzle, all, position)) > 0)
        rules.list.push_back(all.list[position]);
    }
    return naive_solutions(rules, 1);
  }
  const auto clue_names = [](const Puzzle& named) {
    const Rules worded = named.worded_rules();
    std::vector<std::string> names;
    for (int position = 0; position < std::ssize(worded.list); ++position) {
      if (!diagnosis::is_clue(worded.list[position])) continue;
      names.push_back(diagnosis::clue_name(named, worded, position));
    }
    EXPECT_EQ(std::ssize(names), named.clue_count());
    std::ranges::sort(names);
    return names;
  };
  for (int clue = puzzle->clue_count(); clue-- > 0;) {
    const PuzzlePtr fewer = puzzle->without_clue(clue);
    if (std::ranges::includes(clue_names(*fewer), kept)) puzzle = fewer;
  }
  EXPECT_EQ(clue_names(*puzzle), kept);
  Budget budget;
  return solve(*puzzle, budget);
}

TEST_P(EveryKind, TheCluesOfAConflictHaveNoSolution) {
  int checked = 0;
  for (const Record& sample : samples()) {
    for (const PuzzlePtr& puzzle : variants(sample)) {
      Budget budget;
      if (checked == 8 || !solve(*puzzle, budget).empty()) continue;
      const Rules worded = puzzle->worded_rules();
      // The smallest share runs out on the way.
      diagnosis::Trials trials(budget, ++checked % 2 == 0 ? 100'000 : 40'000'000);
      std::vector<std::string> names;
      for (const int position : diagnosis::find_conflict(*puzzle, worded, trials)) {
        names.push_back(diagnosis::clue_name(*puzzle, worded, position));
      }
      std::ranges::sort(names);
      EXPECT_THAT(solve_with_only(puzzle, names), ::testing::IsEmpty()) << puzzle->text(nullptr);
    }
  }
  EXPECT_GT(checked, 1);
}

TEST_P(EveryKind, ARemedyLeavesOneSolution) {
  int checked = 0;
  for (const Record& sample : samples()) {
    for (const PuzzlePtr& puzzle : variants(sample)) {
      Budget budget;
      const Solutions solutions = solve(*puzzle, budget);
      if (solutions.size() < 2) continue;
      ++checked;
      diagnosis::Trials trials(budget, 80'000'000);
      Rules rules = puzzle->rules();
      for (const auto& addition : diagnosis::find_remedy(*puzzle, solutions, trials)) {
        rules.list.push_back(addition.rule);
      }
      EXPECT_EQ(prove(rules, budget).size(), 1) << puzzle->text(nullptr);
    }
  }
  EXPECT_GT(checked, 0);
}

TEST_P(EveryKind, ADiagnosisKeepsToItsShareOfAnyBudget) {
  for (const PuzzlePtr& puzzle : variants(samples().back())) {
    Budget ample;
    const Solutions solutions = solve(*puzzle, ample);
    for (const int64_t work : {0, 1, 1'000, 1'000'000, 10'000'000}) {
      Budget budget(work);
      EXPECT_EQ(diagnose(*puzzle, solutions, budget).empty(), solutions.size() == 1);
      EXPECT_GE(budget.left(), solutions.size() == 1 ? work : work - work / 50);
    }
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
