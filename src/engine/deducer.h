#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/propagator.h"
#include "engine/worksheet.h"

namespace gridsmith::internal {

/// A move that outlives its scan.
struct Deduction {
  const Technique* technique = nullptr;
  int unit = 0;
  int length = 0;
  std::vector<Change> changes;
  Reason reason;
};

/// Deductions in an order in which Deducer::again makes each. Moves that were open at once need not
/// be such: after one, the next may have become another technique's.
using Deductions = std::vector<Deduction>;

/// Adds the board's moves, with their reasons if it has them.
void keep_moves(const Board& board, const Technique& technique, int unit, Deductions& kept);

/// Those of `made` that `reason` looks at, directly or through others. It is quick, but only as
/// exact as Reason::uses.
std::vector<const Deduction*> used_by(const Reason& reason, const Deductions& made);

/// Finds deductions with their reasons, and tells only those that a goal needs.
class Deducer {
 public:
  Deducer(const Logic& logic, Budget& budget) : logic_(logic), propagator_(logic, budget) {}

  Propagator& propagator() { return propagator_; }

  /// The board is valid until the next call.
  const Board& scan(const Technique& technique, int unit, const Worksheet& sheet);

  /// The move of the same technique that does most of the same on another sheet, if one does any.
  std::optional<Deduction> again(const Deduction& deduction, const Worksheet& sheet,
                                 bool with_reason);

  /// `made` leads from `sheet` to where `is_open`, for the reason `goal`. Writes just enough of it
  /// for that: no step can be left out, and each is worded for the sheet as it then stands.
  std::vector<Step> write_needed(Worksheet& sheet, const Deductions& made, const Reason& goal,
                                 const std::function<bool(const Worksheet&)>& is_open);

 private:
  using Chosen = std::vector<const Deduction*>;
  using Goal = std::function<bool(const Worksheet&)>;

  std::optional<Chosen> pruned(const Worksheet& sheet, const Chosen& tried, const Goal& is_open);
  void redo(const Deduction& deduction, Worksheet& sheet);
  bool still_refutes(const Deduction& refutation, const Worksheet& sheet);

  const Logic& logic_;
  Propagator propagator_;
  Board worded_{/*explaining=*/true};
  Board silent_;
};

/// Writes the deduction as it is.
Step write_deduction(Worksheet& sheet, const Deduction& deduction);

/// Tells how the easy techniques refute `value` for `variable`, keeping only the consequences that
/// the contradiction rests on. The refutation must exist (refutation_story.cpp).
Reason refutation_story(const Logic& logic, const Domains& domains, int variable, int value,
                        Budget& budget);

}  // namespace gridsmith::internal
