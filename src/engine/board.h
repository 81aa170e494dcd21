#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/domains.h"

namespace gridsmith::internal {

/// Why a deduction holds.
struct Reason {
  /// A whole step in plain words, without a full stop: "r2c3 is at least 3: it is above ...".
  std::string text;
  /// The variables that the argument looks at.
  std::vector<int> uses;
  /// Their values that matter to it.
  Mask about = 0xFFFF;
  /// Where a hint sends the player, if not to the variable that changes: "row 3".
  std::string where{};
  /// The text itself says which variables are left with one value.
  bool names_singles = false;
  /// It leaves one value, and that is seen without any pencil marks.
  bool is_plain = false;
};

/// Values that a deduction takes from one variable.
struct Change {
  int variable = 0;
  Mask removed = 0;
  bool enters = false;
};

/// How many removals and entries the two have in common.
inline int overlap(std::span<const Change> some, std::span<const Change> others) {
  int count = 0;
  for (const Change& one : some) {
    for (const Change& other : others) {
      if (one.variable == other.variable)
        count += count_bits(one.removed & other.removed) + (one.enters && other.enters ? 1 : 0);
    }
  }
  return count;
}

/// What a technique reads from and reports to. The domains stand still during a scan: the
/// propagator applies the reported moves at once, the grader weighs them first, and only an
/// explanation asks for their reasons.
///
///     for (int cell : others) board.remove(cell, digits);
///     board.conclude([&] { return Reason{cat(...), pair}; });
class Board {
 public:
  /// One deduction: a run of changes, and its length if it is a chain.
  struct Move {
    int first = 0;
    int end = 0;
    int length = 0;
  };

  Mask operator[](int variable) const { return open_[variable]; }
  std::span<const Mask> domains() const { return open_; }

  /// Whether the solver has written this variable's value in. Only the grader leaves a variable
  /// with one value unwritten, so that a kind can make noticing it a step (see Logic::pencil).
  bool entered(int variable) const {
    return entered_ != nullptr ? entered_[variable] != 0 : is_single(open_[variable]);
  }

  /// False while propagating, where a technique that only writes values in has nothing to add.
  bool tracks_entries() const { return entered_ != nullptr; }
  /// If it does: 1 for each variable that is entered, and 0 for the others.
  const uint8_t* entries() const { return entered_; }

  void remove(int variable, unsigned values) {
    const Mask removed = open_[variable] & values;
    if (removed != 0) note({variable, removed});
  }
  void keep(int variable, unsigned values) { remove(variable, ~values); }
  /// As keep, but a step even where nothing else was open.
  void enter(int variable, Mask value) {
    note({variable, static_cast<Mask>(open_[variable] & ~value), true});
  }

  /// Ends one deduction; false if that makes no move. `why` returns its Reason. Of the moves that
  /// one technique has open, the grader takes those of the least `length`.
  template <class Why>
  bool conclude(const Why& why, int length = 0) {
    const int first = moves_.empty() ? 0 : moves_.back().end;
    const int end = static_cast<int>(changes_.size());
    if (first == end) return false;
    if (!wanted_.empty() && overlap(changes().subspan(first), wanted_) == 0) [[unlikely]] {
      changes_.resize(first);
      return false;
    }
    moves_.push_back({first, end, length});
    if (explaining_) [[unlikely]]
      reasons_.push_back(why());
    return true;
  }

  /// Reports that these domains hold no solution. Emptying a variable says the same.
  template <class Why>
  void contradiction(const Why& why) {
    if (explaining_ && !failed_) [[unlikely]]
      failure_ = why();
    failed_ = true;
  }

  // The engine's side.

  explicit Board(bool explaining = false) : explaining_(explaining) {}

  void reserve(size_t moves) {
    changes_.reserve(moves);
    moves_.reserve(moves);
  }

  /// Forgets all reports and looks at `domains`, which must outlive the scan.
  void reset(const Domains& domains, const uint8_t* entered = nullptr) {
    open_ = domains;
    entered_ = entered;
    changes_.clear();
    moves_.clear();
    reasons_.clear();
    failed_ = false;
    wanted_ = {};
  }
  /// Until the next reset, drops the moves that do none of these.
  void want_only(std::span<const Change> wanted) { wanted_ = wanted; }
  bool is_explaining() const { return explaining_; }

  bool failed() const { return failed_; }
  const Reason& failure() const { return failure_; }
  std::span<const Move> moves() const { return moves_; }
  std::span<const Change> changes() const { return changes_; }
  std::span<const Change> changes(const Move& move) const {
    return changes().subspan(move.first, move.end - move.first);
  }
  const Reason& reason(int move) const { return reasons_[move]; }

 private:
  // Out of line, so that the test before it, which mostly fails, is inlined.
  [[gnu::noinline]] void note(Change change) { changes_.push_back(change); }

  std::span<const Mask> open_;
  const uint8_t* entered_ = nullptr;
  std::span<const Change> wanted_;
  std::vector<Change> changes_;
  std::vector<Move> moves_;
  std::vector<Reason> reasons_;
  Reason failure_;
  bool failed_ = false;
  bool explaining_;
};

}  // namespace gridsmith::internal
