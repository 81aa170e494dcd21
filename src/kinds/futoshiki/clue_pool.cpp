#include "kinds/futoshiki/clue_pool.h"

#include <absl/cleanup/cleanup.h>

#include "engine/search.h"

namespace gridsmith::internal::futoshiki {

void SquareClues::give(int clue, Domains& domains) {
  if (is_given(clue)) {
    domains[clue] = bit(square_[clue]);
  } else {
    logic_.toggle(sign(clue));
  }
}

void SquareClues::withdraw(int clue) {
  if (!is_given(clue)) logic_.toggle(sign(clue));
}

bool SquareClues::can_be_broken(int clue, Domains& domains, Budget& budget) {
  if (is_given(clue)) {
    domains[clue] &= ~bit(square_[clue]);
    return !search(logic_, domains, 1, budget).empty();
  }
  // Neighbours differ, so a sign that does not hold holds the other way round.
  const Sign reversed = {sign(clue).larger, sign(clue).smaller};
  logic_.toggle(reversed);
  const absl::Cleanup restore = [&] { logic_.toggle(reversed); };
  return !search(logic_, domains, 1, budget).empty();
}

PuzzlePtr SquareClues::puzzle(const ClueList& clues) const {
  Clues chosen = {logic_.houses().side(), latin::Givens(square_.size()), {}};
  chosen.signs.reserve(clues.size());
  for (const int clue : clues) {
    if (is_given(clue)) {
      chosen.givens[clue] = square_[clue] + 1;
    } else {
      chosen.signs.push_back(sign(clue));
    }
  }
  return make_puzzle(std::move(chosen));
}

}  // namespace gridsmith::internal::futoshiki
