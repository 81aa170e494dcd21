#include "puzzle/diagnosis.h"

#include <algorithm>
#include <map>
#include <numeric>

#include <absl/strings/ascii.h>

#include "core/text.h"
#include "puzzle/inquiry.h"

namespace gridsmith::internal {
namespace diagnosis {
namespace {

/// Longer lists would not be read.
constexpr size_t kMostClashes = 4;
constexpr size_t kMostInConflict = 24;
constexpr size_t kMostSuspects = 8;

using Sentences = std::vector<std::string>;

std::string conflict_sentence(const Puzzle& puzzle, const Rules& worded,
                              std::vector<int> conflict) {
  std::ranges::sort(conflict);
  std::vector<std::string> names;
  names.reserve(conflict.size());
  for (const int position : conflict) names.push_back(clue_name(puzzle, worded, position));
  if (!is_clue(worded.list[conflict.front()])) {
    return cat("whatever its clues, this grid cannot keep the rule", names.size() > 1 ? "s " : " ",
               listed(names));
  }
  if (names.size() == 1) return cat("this clue cannot hold in this grid: ", names.front());
  return cat("these ", names.size(), " clues cannot ", names.size() == 2 ? "both" : "all",
             " hold: ", listed(names));
}

std::string any_one_of(const std::vector<std::string>& names) {
  if (names.size() == 2) return cat("either ", names[0], " or ", names[1]);
  return cat(names.size() > 1 ? "any one of " : "", listed(names));
}

/// A single mistyped clue is in every conflict, and the puzzle has a solution without it.
std::optional<std::string> suspects_sentence(const Puzzle& puzzle, const Rules& worded,
                                             const std::vector<int>& conflict, Trials& trials) {
  std::vector<std::string> suspects;
  std::vector<std::string> leaving_one;
  for (const int position : conflict) {
    if (!is_clue(worded.list[position]) || trials.left() <= 0) break;
    std::vector<int> others(worded.list.size());
    std::iota(others.begin(), others.end(), 0);
    std::erase(others, position);
    const Solutions found = trials.solve(only(worded, std::move(others))).value_or(Solutions());
    if (found.empty()) continue;
    const auto number = fitting_number(worded.list[position], found.front(), worded.lowest);
    suspects.push_back(
        cat(clue_name(puzzle, worded, position), number ? cat(" (", *number, " would fit)") : ""));
    if (found.size() == 1) leaving_one.push_back(suspects.back());
  }
  if (leaving_one.size() < suspects.size() && suspects.size() <= kMostSuspects) {
    return cat("it is solvable without ", any_one_of(suspects));
  }
  if (leaving_one.empty() || leaving_one.size() > kMostSuspects) return std::nullopt;
  return cat("it is uniquely solvable without ", any_one_of(leaving_one));
}

Sentences why_none(const Puzzle& puzzle, Budget& budget, int64_t share) {
  const Rules worded = puzzle.worded_rules();
  Sentences sentences = plain_clashes(puzzle, worded);
  if (const size_t count = sentences.size(); count > kMostClashes) {
    sentences.resize(kMostClashes - 1);
    sentences.push_back(cat("there are ", count - sentences.size(), " more such clashes"));
  }
  if (!sentences.empty()) return sentences;

  // Totals show that a clue is wrong, but not which, so the search goes on.
  if (auto totals = clashing_totals(worded)) sentences.push_back(*std::move(totals));
  Trials narrowing(budget, share / 2);
  const std::vector<int> conflict = find_conflict(puzzle, worded, narrowing);
  if (!conflict.empty() && conflict.size() <= kMostInConflict) {
    sentences.push_back(conflict_sentence(puzzle, worded, conflict));
  }
  if (sentences.empty()) sentences.emplace_back("no small set of clashing clues was found");
  Trials mending(budget, share / 2);
  if (auto suspects = suspects_sentence(puzzle, worded, conflict, mending)) {
    sentences.push_back(*std::move(suspects));
  }
  return sentences;
}

Sentences how_to_make_unique(const Puzzle& puzzle, const Solutions& several, Trials trials) {
  const std::vector<Addition> additions = find_remedy(puzzle, several, trials);
  if (additions.empty()) return {"no clue, or small set of clues, was found that makes it unique"};
  std::map<std::string, std::vector<std::string>, std::greater<>> by_verb;
  for (const Addition& addition : additions) by_verb[addition.verb].push_back(addition.object);
  std::string advice;
  for (const auto& [verb, objects] : by_verb) {
    advice += cat(advice.empty() ? "" : "; also ", verb, " ", listed(objects));
  }
  if (additions.size() == 1) return {cat("to make it unique, ", advice)};
  return {"no single clue was found that makes it unique",
          cat("these ", additions.size(), " do so together: ", advice)};
}

}  // namespace
}  // namespace diagnosis

std::string diagnose(const Puzzle& puzzle, const Solutions& solutions, Budget& budget) {
  if (solutions.size() == 1) return "";
  const int64_t share = budget.left() / 50;
  std::string text;
  for (std::string& sentence :
       solutions.empty() ? diagnosis::why_none(puzzle, budget, share)
                         : diagnosis::how_to_make_unique(puzzle, solutions, {budget, share})) {
    sentence.front() = absl::ascii_toupper(sentence.front());
    text += cat(text.empty() ? "" : " ", sentence, ".");
  }
  return text;
}

}  // namespace gridsmith::internal
