#include "proof/sieve.h"

#include <algorithm>

namespace gridsmith::internal::proof {
namespace {

// Which variables are decided cannot be predicted, so masks stand in for branches.

unsigned all_if(bool condition) { return -static_cast<unsigned>(condition); }

enum class Look { kBroken, kNarrowed, kUnchanged, kSolved };

/// A value that one variable has is no other's. If all `values` must be used, one with a single
/// place takes that.
Look look_at_distinct(std::span<const int> variables, int values, Mask* open) {
  unsigned taken = 0;
  unsigned sum_of_taken = 0;
  unsigned wanted = 0;
  unsigned contested = 0;
  for (const int variable : variables) {
    const unsigned choice = open[variable] & all_if(has_several(open[variable]));
    taken |= open[variable] ^ choice;
    sum_of_taken += open[variable] ^ choice;
    contested |= wanted & choice;
    wanted |= choice;
  }
  const bool uses_all = std::ssize(variables) == values;
  if (sum_of_taken != taken || (uses_all && (taken | wanted) != first_bits(values)))
    return Look::kBroken;
  const unsigned forced = wanted & ~contested & ~taken & all_if(uses_all);
  if (((wanted & taken) | forced) == 0) return wanted == 0 ? Look::kSolved : Look::kUnchanged;
  unsigned forced_twice = 0;
  for (const int variable : variables) {
    const unsigned own = open[variable] & forced;
    forced_twice |= own & (own - 1);
    open[variable] &= own | (all_if(own == 0) & ~(taken & all_if(has_several(open[variable]))));
  }
  return forced_twice != 0 ? Look::kBroken : Look::kNarrowed;
}

/// Returns the values that it removes.
unsigned look_at_less(Less less, Mask* open) {
  const unsigned smaller = open[less.smaller];
  const unsigned larger = open[less.larger];
  const unsigned too_low = larger & (smaller ^ (smaller - 1));
  const unsigned too_high = smaller & ~0U << highest_bit(larger | 1U);
  open[less.larger] &= ~too_low;
  open[less.smaller] &= ~too_high;
  return too_low | too_high;
}

}  // namespace

bool sieve(const Rules& rules, Domains& open, Budget& budget) {
  std::vector<std::span<const int>> unsolved;
  std::vector<Less> orders;
  unsolved.reserve(rules.list.size());
  orders.reserve(rules.list.size());
  for (const Rule& rule : rules.list) {
    if (const auto* distinct = std::get_if<Distinct>(&rule))
      unsolved.emplace_back(distinct->variables);
    if (const auto* less = std::get_if<Less>(&rule)) orders.push_back(*less);
  }
  for (bool narrowed = true; narrowed;) {
    budget.spend(std::ssize(unsolved) * rules.values() + std::ssize(orders));
    unsigned removed = 0;
    for (const Less less : orders) removed |= look_at_less(less, open.data());
    narrowed = removed != 0;
    size_t left = 0;
    for (const std::span<const int> variables : unsolved) {
      const Look look = look_at_distinct(variables, rules.values(), open.data());
      if (look == Look::kBroken) return false;
      narrowed |= look == Look::kNarrowed;
      unsolved[left] = variables;
      left += look != Look::kSolved ? 1 : 0;
    }
    unsolved.resize(left);
  }
  return std::ranges::count(open, 0) == 0;
}

}  // namespace gridsmith::internal::proof
