#pragma once

#include <string_view>
#include <vector>

#include "engine/logic.h"

namespace gridsmith::internal {

/// Stored with every grade. Raise it with any change to a ladder or to the effort model.
inline constexpr int kGraderVersion = 2;

/// One round of a solve: all the moves of the easiest technique that has any.
struct Round {
  const Technique* technique = nullptr;
  int moves = 0;
  /// Of the chain or refutation, else 0.
  int length = 0;
  /// Variables not yet entered when the round began.
  int unsolved = 0;
  /// All the moves that were open, each counted by how easy it is to see.
  double openness = 0;
};

struct TechniqueCount {
  std::string_view name;
  int steps = 0;

  bool operator==(const TechniqueCount&) const = default;
};

struct Grade {
  Level level = Level::kEasy;
  /// Rises with human effort; rounded to hundredths.
  double score = 0;
  /// The techniques used, easiest first.
  std::vector<TechniqueCount> techniques;
  /// The rounds of the puzzle's own level: how often everything below it is stuck. 0 if easy.
  /// Grades that grader version 1 stored lack it.
  std::optional<int> key_steps;

  /// Empty for a puzzle that is already full.
  std::string_view hardest() const { return techniques.empty() ? "" : techniques.back().name; }
  bool operator==(const Grade&) const = default;
};

/// One move of an explained solve.
struct Step {
  std::string_view technique;
  Level level = Level::kEasy;
  Reason reason;
  /// Every value that the step removes, its bookkeeping included. Applying all steps' changes in
  /// order to Explanation::start gives the solution.
  std::vector<Change> changes;
  /// The variables that the step is about, and those of them that it writes in.
  std::vector<int> targets;
  std::vector<int> entered;

  /// Takes in all that a later step does and looks at, but not its words.
  void absorb(const Step& later);
};

struct Explanation {
  /// The domains before the first step, and the variables that the clues have already entered.
  Domains start;
  std::vector<int> entered;
  std::vector<Step> steps;
  Grade grade;
};

/// Solves a puzzle as a person would. These three are one solver, asked for more or less detail;
/// `solution` must be the puzzle's only one.
Grade grade(const Logic& logic, const Solution& solution, Budget& budget);
Explanation explain(const Logic& logic, const Solution& solution, Budget& budget);
std::vector<Round> trace(const Logic& logic, const Solution& solution, Budget& budget);

/// The grade that the puzzle would have if its clues had also narrowed its start to `domains`.
Grade grade_from(const Logic& logic, Domains domains, const Solution& solution, Budget& budget);

}  // namespace gridsmith::internal
