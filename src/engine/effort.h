#pragma once

#include <array>
#include <span>

#include "engine/grade.h"
#include "engine/worksheet.h"

namespace gridsmith::internal {

/// The measures of a solve that the score weighs, each on a logarithmic scale:
///  - looking: for each move, the size of the unsolved part over the ease of the moves open in it;
///  - hardest: the cost of the hardest technique;
///  - advanced: the costs of all rounds above the easy level;
///  - following: the lengths of those rounds;
///  - recalling: for the average variable, the length of the easy move that enters it.
using Effort = std::array<double, 5>;

inline constexpr std::array kMeasureNames = {"looking", "hardest", "advanced", "following",
                                             "recalling"};

/// docs/grading.md says how they were chosen, and tools/calibrate checks them.
extern const Effort kShippedWeights;

/// Follows a solve and gives each Round::looking.
///
/// People take the cheap moves that they see in passing as they come, not the easiest sort first.
/// So a stretch of such rounds is solved again in sweeps, each making all those moves that are
/// open. Both ways end in the same place, and the stretch's first round bears the whole charge.
class LookingMeter {
 public:
  explicit LookingMeter(const Logic& logic);

  /// Call it for every round in turn, before its moves are written on `sheet`.
  double charge(const Worksheet& sheet, const Technique& technique, int moves);

 private:
  double sweep(Worksheet sheet);

  const Logic& logic_;
  /// The techniques of a sweep, as bits by their place in the ladder. Any cheaper technique must
  /// be a special case of them.
  unsigned swept_ = 0;
  double dearest_swept_ = 0;
  bool in_stretch_ = false;
  Board board_;
};

Effort measure_effort(std::span<const Round> rounds);

double score(const Effort& effort, const Effort& weights);

}  // namespace gridsmith::internal
