#include "kinds/kakuro/wording.h"

#include <algorithm>

#include "core/wording.h"

namespace gridsmith::internal::kakuro {
namespace {

/// Says what is left or what goes, whichever is shorter.
std::pair<std::string_view, Mask> effect_phrase(Mask before, Mask removed) {
  const Mask left = before & ~removed;
  if (left == 0) return {"kakuro.no_digit", 0};
  if (count_bits(left) > std::max(count_bits(removed), 1)) return {"kakuro.cannot_be", removed};
  return {"kakuro.must_be", left};
}

}  // namespace

std::string direction_name(int direction) {
  return say(direction == kAcross ? "kakuro.across" : "kakuro.down");
}

std::string run_name(const Clues& clues, const Run& run) {
  const std::string direction = direction_name(run.direction);
  const std::string first = cell_name(clues.cells[run.variables[0]]);
  return run.has_sum() ? say("kakuro.run", run.sum, direction, first)
                       : say("kakuro.run_without_sum", direction, first);
}

std::string cell_list(const Clues& clues, std::span<const int> variables) {
  std::vector<std::string> names;
  for (const int variable : variables) names.push_back(cell_name(clues.cells[variable]));
  return listed(names);
}

std::string digit_list(Mask digits, std::string_view last) {
  std::vector<std::string> names;
  for (const int value : Bits(digits)) names.push_back(cat(value + 1));
  return listed(names, last);
}

std::string combination_list(std::span<const Mask> sets) {
  std::vector<std::string> sums;
  for (const Mask set : sets) {
    std::string sum;
    for (const int value : Bits(set)) sum += cat(sum.empty() ? "" : "+", value + 1);
    sums.push_back(sum);
  }
  std::sort(sums.begin(), sums.end());
  return listed(sums, "or");
}

std::string latest_effects(const Clues& clues, const Board& board) {
  struct Effect {
    std::pair<std::string_view, Mask> phrase;
    std::vector<int> cells;
  };
  std::vector<Effect> effects;
  for (const Change& change : board.changes(board.moves().back())) {
    const auto phrase = effect_phrase(board[change.variable], change.removed);
    auto same = std::find_if(effects.begin(), effects.end(),
                             [&](const Effect& effect) { return effect.phrase == phrase; });
    if (same == effects.end()) same = effects.insert(same, {phrase, {}});
    same->cells.push_back(change.variable);
  }
  std::vector<std::string> texts;
  texts.reserve(effects.size());
  for (const auto& [phrase, cells] : effects)
    texts.push_back(say(phrase.first, cell_list(clues, cells), digit_list(phrase.second)));
  return clauses(texts);
}

}  // namespace gridsmith::internal::kakuro
