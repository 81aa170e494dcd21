#include "kinds/kakuro/wording.h"

#include <algorithm>

#include "core/text.h"

namespace gridsmith::internal::kakuro {
namespace {

/// Says what is left or what goes, whichever is shorter.
std::string effect_phrase(Mask before, Mask removed) {
  const Mask left = before & ~removed;
  if (left == 0) return "can hold no digit";
  if (count_bits(left) > count_bits(removed)) return cat("cannot be ", digit_list(removed));
  return cat("must be ", digit_list(left));
}

}  // namespace

std::string_view direction_name(int direction) { return direction == kAcross ? "across" : "down"; }

std::string run_name(const Clues& clues, const Run& run) {
  return cat("the ", run.has_sum() ? cat(run.sum) : "run", " ", direction_name(run.direction),
             " from ", cell_name(clues.cells[run.variables[0]]));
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
    std::string phrase;
    std::vector<int> cells;
  };
  std::vector<Effect> effects;
  for (const Change& change : board.changes(board.moves().back())) {
    const std::string phrase = effect_phrase(board[change.variable], change.removed);
    auto same = std::find_if(effects.begin(), effects.end(),
                             [&](const Effect& effect) { return effect.phrase == phrase; });
    if (same == effects.end()) same = effects.insert(same, {phrase, {}});
    same->cells.push_back(change.variable);
  }
  std::string text;
  for (const Effect& effect : effects) {
    text += cat(text.empty() ? "" : "; ", cell_list(clues, effect.cells), " ", effect.phrase);
  }
  return text;
}

}  // namespace gridsmith::internal::kakuro
