#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "proof/dancing_links.h"
#include "proof/propagators.h"

namespace gridsmith::internal::proof {

/// An option gives one variable one value.
constexpr int option_of(int variable, int value) { return 16 * variable + value; }
constexpr int variable_of(int option) { return option / 16; }
constexpr Mask value_of(int option) { return bit(option % 16); }

/// The rules as an exact cover, kept in step with the propagators. Its items are the variables,
/// under their own numbers, and then each value of each Distinct rule. Those are primary if the
/// rule must use every value.
class Cover {
 public:
  struct Mark {
    size_t losses;
    size_t covered;
  };

  Cover(const Rules& rules, Budget& budget);

  /// To be called first. False if the rules leave no solution even before any choice. If the sieve
  /// alone solves them, nothing is linked.
  bool start();

  // Each of these two goes on to all that follows. After false, the next call must be `undo`.
  bool choose(int option) { return narrow(variable_of(option), value_of(option)); }
  bool forbid(int option) { return narrow(variable_of(option), ~value_of(option)); }

  bool is_decided() const { return std::ranges::all_of(candidates_.open, is_single); }

  Mark mark() const { return {candidates_.losses.size(), covered_.size()}; }
  void undo(Mark mark);

  const DancingLinks& links() const { return links_; }
  const Candidates& candidates() const { return candidates_; }
  const Propagators& propagators() const { return propagators_; }
  std::span<const int> covered_since(Mark mark) const {
    return std::span(covered_).subspan(mark.covered);
  }
  /// The item that the last failure left without an option, if it was that.
  std::optional<int> starved() const { return starved_; }

 private:
  bool run_propagators();
  bool narrow(int variable, unsigned values);
  bool settle();
  bool hide_losses();
  void notice(int item);
  void take(int option);

  const Rules& rules_;
  Candidates candidates_;
  Propagators propagators_;
  Budget& budget_;
  DancingLinks links_;
  /// How many of the losses have left the links.
  size_t hidden_ = 0;
  std::vector<int> covered_;
  /// Primary items that have come down to one option.
  std::vector<int> forced_;
  std::optional<int> starved_;
};

}  // namespace gridsmith::internal::proof
