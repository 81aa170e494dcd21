// The propagators that read a rule's variables in order. What the numbers so far come to is a
// state, and a value stays if it lies on a path from the first state to a right one.

#include <algorithm>
#include <array>

#include "proof/propagators.h"

namespace gridsmith::internal::proof {
namespace {

using Supports = absl::InlinedVector<Mask, 16>;

/// The states are what is still to be added, or multiplied.
void support_total(const Arithmetic& cage, bool multiplies, int lowest,
                   const Candidates& candidates, Supports& supports, Budget& budget) {
  struct Step {
    int place;
    int value;
    int from;
    int to;
  };
  absl::InlinedVector<Step, 64> steps;
  SmallList<64> states = {cage.target};
  int first = 0;
  for (int place = 0; place < std::ssize(cage.variables); ++place) {
    const int end = static_cast<int>(states.size());
    const bool is_last = place + 1 == std::ssize(cage.variables);
    for (int from = first; from < end; ++from) {
      for (const int value : Bits(candidates[cage.variables[place]])) {
        const int number = lowest + value;
        if (number > states[from] || (is_last && number != states[from])) continue;
        if (multiplies && states[from] % number != 0) continue;
        const int left = multiplies ? states[from] / number : states[from] - number;
        const auto to = std::find(states.begin() + end, states.end(), left) - states.begin();
        if (to == std::ssize(states)) states.push_back(left);
        steps.push_back({place, value, from, static_cast<int>(to)});
      }
    }
    first = end;
  }
  budget.spend(4 * std::ssize(steps) + 8);
  // From here, whether each state leads to the end.
  std::fill(states.begin(), states.begin() + first, 0);
  std::fill(states.begin() + first, states.end(), 1);
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    if (states[step->to] == 0) continue;
    states[step->from] = 1;
    supports[step->place] |= bit(step->value);
  }
}

void support_pair(const Arithmetic& cage, bool divides, int lowest, const Candidates& candidates,
                  Supports& supports) {
  for (const int smaller : {0, 1}) {
    for (const int value : Bits(candidates[cage.variables[smaller]])) {
      const int64_t number = lowest + value;
      const int64_t other = (divides ? number * cage.target : number + cage.target) - lowest;
      if (other < 0 || other >= 16 || !has(candidates[cage.variables[1 - smaller]], other))
        continue;
      supports[smaller] |= bit(value);
      supports[1 - smaller] |= bit(other);
    }
  }
}

bool keep_supported(std::span<const int> variables, const Supports& supports,
                    Candidates& candidates) {
  for (size_t place = 0; place < variables.size(); ++place) {
    if (!candidates.keep(variables[place], supports[place])) return false;
  }
  return true;
}

/// For each set of values that the first variables can take, the counts that they can give.
struct Reached {
  unsigned counts = 0;
  unsigned useful = 0;
};

}  // namespace

bool hold_arithmetic(const Arithmetic& cage, int lowest, Candidates& candidates, Budget& budget) {
  Supports supports(cage.variables.size());
  if (cage.allows(Operation::kPlus))
    support_total(cage, false, lowest, candidates, supports, budget);
  if (cage.allows(Operation::kTimes))
    support_total(cage, true, lowest, candidates, supports, budget);
  if (supports.size() == 2) {
    if (cage.allows(Operation::kMinus)) support_pair(cage, false, lowest, candidates, supports);
    if (cage.allows(Operation::kDivide)) support_pair(cage, true, lowest, candidates, supports);
  }
  return keep_supported(cage.variables, supports, candidates);
}

// A state is the set of values so far. The next is seen if its bit is above the whole set.
bool hold_visible(const Visible& line, Candidates& candidates, Budget& budget) {
  const int length = static_cast<int>(line.variables.size());
  if (line.count < 1 || line.count > length) return false;
  absl::InlinedVector<Reached, 512> reached(size_t{1} << length);
  const auto for_each_step = [&](unsigned set, const auto& visit) {
    for (const int value : Bits(candidates[line.variables[count_bits(set)]] & ~set)) {
      visit(value, reached[set | bit(value)], bit(value) > set ? 1 : 0);
    }
  };
  const unsigned all = first_bits(length);
  SmallList<128> sets = {0};
  reached[0].counts = 1;
  for (size_t next = 0; next < sets.size() && sets[next] != static_cast<int>(all); ++next) {
    const unsigned set = sets[next];
    for_each_step(set, [&](int value, Reached& after, int seen) {
      const unsigned counts = (reached[set].counts << seen) & ((2U << line.count) - 1);
      if (after.counts == 0 && counts != 0) sets.push_back(set | bit(value));
      after.counts |= counts;
    });
  }
  budget.spend(6 * std::ssize(sets) + 8);
  reached[all].useful = reached[all].counts & (1U << line.count);
  if (reached[all].useful == 0) return false;
  Supports supports(length);
  for (auto set = sets.rbegin() + 1; set != sets.rend(); ++set) {
    for_each_step(*set, [&](int value, const Reached& after, int seen) {
      const unsigned useful = (after.useful >> seen) & reached[*set].counts;
      reached[*set].useful |= useful;
      supports[count_bits(*set)] |= useful != 0 ? bit(value) : 0;
    });
  }
  return keep_supported(line.variables, supports, candidates);
}

}  // namespace gridsmith::internal::proof
