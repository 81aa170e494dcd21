#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle/puzzle.h"

// The parts of a diagnosis. They work on Rules and the proof, and so serve every kind.
namespace gridsmith::internal::diagnosis {

// inquiry.cpp

/// Whether the rule is one of the puzzle's clues, and not one that its bare grid has too.
bool is_clue(const Rule& rule);

/// What a demand is about: "row 3" of "row 3 must not repeat a digit".
std::string subject_of(const Rules& worded, int position);
/// "the 5 at r3c2", "r1c1 < r1c2", "the 17 across from r2c2", "the 4 of row 3".
std::string clue_name(const Puzzle& puzzle, const Rules& worded, int position);

/// The number that a clue would have to show for `solution` to keep it.
std::optional<int> fitting_number(const Rule& rule, const Solution& solution, int lowest);

/// The rules at `positions`, without their words.
Rules only(const Rules& rules, std::vector<int> positions);

/// Tries out changed rules on a share of a budget. Each trial may come to nothing.
class Trials {
 public:
  Trials(Budget& budget, int64_t share) : budget_(budget), share_(share), left_(share) {}

  /// Up to two solutions, if a part of the share finds them.
  std::optional<Solutions> solve(const Rules& rules) { return solve(rules, share_ / 3); }
  std::optional<Solutions> solve(const Rules& rules, int64_t limit);

  /// Counts the work of setting up rules like these. False if the share is spent.
  bool prepare(const Rules& rules);

  int64_t left() const { return left_; }

 private:
  Budget& budget_;
  int64_t share_;
  int64_t left_;
};

// clashes.cpp

/// A sentence for each fault that can be seen at a glance: a digit twice, a sum that cannot be
/// made, signs in a circle.
std::vector<std::string> plain_clashes(const Puzzle& puzzle, const Rules& worded);

/// A sentence if sums that count the same things disagree.
std::optional<std::string> clashing_totals(const Rules& worded);

// conflict.cpp

/// For rules that have no solution: the positions of some clues that have none by themselves, as
/// few as the trials can make them. If the bare grid has none, those of some of its own rules.
std::vector<int> find_conflict(const Puzzle& puzzle, const Rules& rules, Trials& trials);

// remedy.cpp

struct Addition {
  /// A Given, or a Sum or Visible that the puzzle hides.
  Rule rule;
  /// "add", and "the given 4 at r1c2".
  std::string verb;
  std::string object;
};

/// For a puzzle with `several` solutions: one addition that is proved to leave exactly one, or else
/// a few that do so together, or else none.
std::vector<Addition> find_remedy(const Puzzle& puzzle, const Solutions& several, Trials& trials);

}  // namespace gridsmith::internal::diagnosis
