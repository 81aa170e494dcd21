#include "latin/generator.h"

namespace gridsmith::internal::latin {

void Pool::set_solution(Solution solution) {
  solution_ = std::move(solution);
  const Houses& houses = logic_.houses();
  for (int house = 0; family_ == nullptr && house < houses.count(); ++house) {
    for (const int cell : houses.cells(house)) place_of_[house][solution_[cell]] = cell;
  }
}

/// Whether `cell` can have the value `other`, if that and its own change places wherever they
/// must. Many second solutions are of this sort, and take no search.
bool Pool::can_swap_digits(int cell, int other, const Domains& domains) const {
  const int both = solution_[cell] ^ other;
  std::array<int, 2 * kMaxSide + 1> swapped = {cell};
  CellSet met;
  met.add(cell);
  for (int next = 0, count = 1; next < count; ++next) {
    const int value = solution_[swapped[next]] ^ both;
    if (!has(domains[swapped[next]], value)) return false;
    for (const int house : logic_.houses().houses_of(swapped[next])) {
      const int rival = swapped[count] = place_of_[house][value];
      count += static_cast<int>(!met.has(rival));
      met.add(rival);
    }
  }
  return true;
}

void Pool::give(std::span<const int> clues, Domains& domains) {
  for (const int clue : clues) {
    if (is_given(clue)) {
      for (const int cell : orbits_[clue]) domains[cell] = bit(solution_[cell]);
    } else {
      family_->toggle(clue - given_count(), solution_);
    }
  }
}

void Pool::withdraw(std::span<const int> clues) {
  if (family_ == nullptr) return;
  for (const int clue : clues) {
    if (!is_given(clue)) family_->toggle(clue - given_count(), solution_);
  }
}

bool Pool::can_be_broken(int clue, Domains& domains, Budget& budget) {
  if (!is_given(clue)) {
    return family_->tries_opposites(clue - given_count(), solution_,
                                    [&] { return logic_.has_solution_within(domains, budget); });
  }
  for (const int cell : orbits_[clue]) {
    if (!has_several(domains[cell])) continue;
    domains[cell] &= ~bit(solution_[cell]);
    for (const int other : Bits(family_ == nullptr ? domains[cell] : 0)) {
      if (can_swap_digits(cell, other, domains)) return true;
    }
    if (logic_.has_solution_within(domains, budget)) return true;
    domains[cell] = bit(solution_[cell]);
  }
  return false;
}

bool Pool::search_undercuts(Level level) const {
  return logic_.variant().quick_search != nullptr ||
         (family_ != nullptr && level >= family_->first_dear_level() &&
          logic_.houses().side() <= 6);
}

PuzzlePtr Pool::puzzle(const ClueList& clues) const {
  Grid grid = logic_.grid().copy();
  grid.givens.resize(solution_.size());
  for (const int clue : clues) {
    if (!is_given(clue)) {
      static_cast<OfferedFamily&>(*grid.family).toggle(clue - given_count(), solution_);
      continue;
    }
    for (const int cell : orbits_[clue]) grid.givens[cell] = solution_[cell] + 1;
  }
  return make_puzzle(logic_.variant(), std::move(grid));
}

}  // namespace gridsmith::internal::latin
