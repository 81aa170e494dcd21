#pragma once

#include <vector>

#include "engine/deducer.h"

namespace gridsmith::internal {

/// Tells one path through a puzzle: always the easiest next placement, and only the deductions that
/// it rests on. It goes up a level only where the grader must.
class Teacher {
 public:
  /// `sheet` must hold `solution`, which is the puzzle's only one.
  /// With `shown`, the values on a player's page, a placement is only a final value that the page
  /// lacks: "at least one bridge" is then a step on the way.
  Teacher(const Logic& logic, Worksheet sheet, const Solution& solution, Budget& budget,
          std::span<const int> shown = {});

  const Worksheet& sheet() const { return sheet_; }

  /// Writes and gives the steps up to the next placement. The sheet must not be full.
  std::vector<Step> next();

 private:
  struct Placement {
    Deduction deduction;
    int variable = 0;
    double cost = 0;
    /// How many deductions had been made when it was open.
    size_t after = 0;
  };

  Placement easiest_placement(Deductions& made);
  void make(Deductions wave, Worksheet& sheet, Agenda& agenda, Deductions& made);
  Deductions harder_moves(const Worksheet& sheet, Agenda& agenda);
  void consider(const Deduction& deduction, int variable, const Deductions& made,
                std::optional<Placement>& best) const;
  bool places(const Change& change, const Worksheet& sheet) const;
  Step tidy();

  const Logic& logic_;
  const Solution& solution_;
  std::span<const int> shown_;
  Worksheet sheet_;
  Deducer deducer_;
  /// The last step, near which people look first.
  Step last_;
};

/// The whole path, with the grade of the full rounds.
Explanation teach(const Logic& logic, const Solution& solution, Budget& budget);

}  // namespace gridsmith::internal
