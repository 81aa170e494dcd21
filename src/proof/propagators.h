#pragma once

#include <span>
#include <vector>

#include "core/budget.h"
#include "proof/rules.h"

namespace gridsmith::internal::proof {

/// The values that each variable may still take, and the order in which the others were lost.
struct Candidates {
  struct Loss {
    int variable;
    Mask values;
  };

  Mask operator[](int variable) const { return open[variable]; }

  /// False if that leaves the variable no value.
  bool keep(int variable, unsigned values) {
    const Mask lost = open[variable] & ~values;
    if (lost != 0) losses.push_back({variable, lost});
    return (open[variable] ^= lost) != 0;
  }

  Domains open;
  std::vector<Loss> losses;
};

// paths.cpp: each keeps just the values that some way of keeping its rule has.

bool hold_arithmetic(const Arithmetic& cage, int lowest, Candidates& candidates, Budget& budget);
bool hold_visible(const Visible& line, Candidates& candidates, Budget& budget);

/// Holds the rules that an exact cover cannot state: one small propagator for each sort. A
/// propagator removes only values that break its own rule, and fails on solved variables that do.
class Propagators {
 public:
  /// All are waiting at first.
  explicit Propagators(const Rules& rules);

  /// Has the rules on `variable` look again.
  void wake(int variable) {
    graph_waiting_ = graph_ != nullptr;
    for (int watch = first_watch_[variable]; watch >= 0; watch = watches_[watch].next) {
      enqueue(watches_[watch].rule);
    }
  }
  bool idle() const { return queue_.empty() && !graph_waiting_; }
  void clear();

  /// Runs one that is waiting. False if its rule cannot hold.
  bool run_next(Candidates& candidates, Budget& budget);

  /// The variable that is largest for the room that its sums have left, if they weigh theirs
  /// unequally: whichever value it takes tells the most.
  std::optional<int> bulkiest(const Candidates& candidates, Budget& budget) const;

 private:
  struct Watch {
    int rule;
    int next;
  };

  void watch(int rule, std::span<const int> variables);
  void enqueue(int rule) {
    if (queued_[rule] == 0) queue_.push_back(rule);
    queued_[rule] = 1;
  }

  const Rules& rules_;
  /// The rules on each variable, as linked lists.
  std::vector<int> first_watch_;
  std::vector<Watch> watches_;
  std::vector<int> queue_;
  size_t next_ = 0;
  std::vector<uint8_t> queued_;
  /// By rule, for a sum of distinct values.
  std::vector<std::optional<std::vector<Mask>>> tables_;
  bool weighted_ = false;
  /// It looks at every variable, so it waits until the others are done.
  const Connected* graph_ = nullptr;
  bool graph_waiting_ = false;
  std::vector<std::vector<int>> edges_at_;
};

}  // namespace gridsmith::internal::proof
