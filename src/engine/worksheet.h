#pragma once

#include <vector>

#include "engine/grade.h"
#include "engine/logic.h"

namespace gridsmith::internal {

/// A solve as it stands on paper: the open values, and which variables are written in.
class Worksheet {
 public:
  /// Enters every variable that `domains` leaves one value.
  Worksheet(const Logic& logic, Domains domains);

  const Domains& domains() const { return domains_; }
  bool is_entered(int variable) const { return entered_[variable] != 0; }
  int unsolved() const { return unsolved_; }
  /// Under a false assumption, a variable may have no value left.
  bool is_broken() const { return std::ranges::count(domains_, 0) > 0; }

  void show_on(Board& board) const { board.reset(domains_, entered_.data()); }

  void write(const Change& change) {
    const Mask left = domains_[change.variable] &= ~change.removed;
    if (is_single(left) && (change.enters || !pencils_)) enter(change.variable);
  }

  /// Writes one move, and returns all that it did as a step with no reason yet.
  Step write_step(std::span<const Change> changes);

 private:
  void enter(int variable) {
    if (is_entered(variable)) return;
    entered_[variable] = 1;
    --unsolved_;
    if (pencils_) logic_->pencil(variable, domains_);
  }

  const Logic* logic_;
  bool pencils_;
  Domains domains_;
  std::vector<uint8_t> entered_;
  int unsolved_;
};

/// What a reason rests on, as it is traced back through earlier moves. It is only as exact as
/// Reason::uses.
class Needs {
 public:
  explicit Needs(const Reason& reason) { add(reason); }

  /// Whether an earlier move matters. If so, what it rests on matters too.
  bool take_in(std::span<const Change> changes, const Reason& reason);

 private:
  void add(const Reason& reason);

  Domains values_;
};

/// Logic::condense, and then a step that only writes in what the one before it has left joins that.
void condense(const Logic& logic, const Domains& domains, std::vector<Step>& steps);

}  // namespace gridsmith::internal
