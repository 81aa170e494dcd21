#pragma once

#include <array>
#include <limits>

#include "cages/cages.h"

namespace gridsmith::internal::cages {

/// A set of digits for each cell of a cage, in the cage's order.
using Digits = std::array<Mask, kMostCells>;

/// The ways to fill a cage from its candidates that give its target, and repeat no digit in a
/// house.
class Fillings {
 public:
  Fillings(const latin::Houses& houses, const Cage& cage, bool is_distinct,
           std::span<const Mask> domains);
  Fillings(const Cages& cages, const Cage& cage, std::span<const Mask> domains)
      : Fillings(cages.houses(), cage, cages.is_distinct(), domains) {}

  /// False where there is no target, or far too much to try. The rest needs it to be true.
  bool can_be_listed() const { return can_be_listed_; }

  /// Calls `visit(digits)` for each, while that returns true. False if it did not.
  template <class Visit>
  bool for_each(const Visit& visit) {
    if (size_ == 2) return for_each_pair(visit);
    const int target = cage_.target;
    if (cage_.operation == Operation::kPlus) return add(0, target, visit);
    if (cage_.operation == Operation::kTimes) return multiply(0, target, visit);
    return add(0, target, visit) && multiply(0, target, [&](const Digits& digits) {
             return sum_of(digits) == target || visit(digits);
           });
  }

  /// Each cell's digits in any of them; nothing if they are more than `most`.
  std::optional<Digits> digits(int most = std::numeric_limits<int>::max());

  int sum_of(const Digits& digits) const;

 private:
  /// The digits that can stand beside `digit` in a cage of two.
  unsigned partners(int digit) const;

  unsigned free_at(int place) const {
    unsigned open = open_[place];
    for (const int rival : Bits(rivals_[place])) open &= ~chosen_[rival];
    return open;
  }

  /// Those of them that leave the later places a sum within their reach.
  unsigned addends_at(int place, int left) const {
    const int most = std::clamp(left - least_after_[place], 0, kMaxSide);
    const int least = std::clamp(left - most_after_[place], 1, kMaxSide + 1);
    return free_at(place) & first_bits(most) & ~first_bits(least - 1);
  }

  /// Adds the digits of a sum's fillings to `all`, and counts them until they pass `most`. The last
  /// two places are filled in all ways at once.
  int gather_sums(int place, int left, int most, Digits& all);

  template <class Visit>
  bool for_each_pair(const Visit& visit) {
    for (const int value : Bits(open_[0])) {
      chosen_[0] = bit(value);
      for (const int other : Bits(free_at(1) & partners(value + 1))) {
        chosen_[1] = bit(other);
        if (!visit(chosen_)) return false;
      }
    }
    return true;
  }

  template <class Visit>
  bool add(int place, int left, const Visit& visit) {
    if (place == size_) return visit(chosen_);
    for (const int value : Bits(addends_at(place, left))) {
      chosen_[place] = bit(value);
      if (!add(place + 1, left - value - 1, visit)) return false;
    }
    return true;
  }

  template <class Visit>
  bool multiply(int place, int left, const Visit& visit) {
    if (place + 1 == size_) {
      chosen_[place] = left <= kMaxSide ? free_at(place) & bit(left - 1) : 0;
      return chosen_[place] == 0 || visit(chosen_);
    }
    for (const int value : Bits(free_at(place))) {
      if (left % (value + 1) != 0) continue;
      chosen_[place] = bit(value);
      if (!multiply(place + 1, left / (value + 1), visit)) return false;
    }
    return true;
  }

  const Cage& cage_;
  int size_;
  bool can_be_listed_;
  Digits open_;
  Digits chosen_;
  /// The earlier places whose digit each may not repeat.
  Digits rivals_;
  /// What the later places can add up to.
  std::array<int, kMostCells> least_after_;
  std::array<int, kMostCells> most_after_;
};

// The two easy looks at a cage. `placed` has a bit for each place whose digit is known.

/// Each cell's digits in the fillings, if those are few enough to keep in mind.
std::optional<Digits> digits_of_few_fillings(const Cages& cages, const Cage& cage,
                                             std::span<const Mask> domains, unsigned placed);

/// What the target allows without a list of fillings. That has all the digits of any filling.
Digits rough_digits(const Cages& cages, const Cage& cage, std::span<const Mask> domains,
                    unsigned placed);

/// Both, for the kernel. False on a contradiction.
bool narrow_easily(const Cages& cages, const Cage& cage, Domains& domains);

}  // namespace gridsmith::internal::cages
