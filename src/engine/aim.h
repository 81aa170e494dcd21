#pragma once

#include <optional>

#include "engine/logic.h"
#include "gridsmith/interval.h"

namespace gridsmith::internal {

/// The most that an expert puzzle may ask of a person.
struct Fairness {
  int refutations = 0;
  /// Of any one of them.
  int waves = 0;
};

/// How far a solve is from an aim, in steps and waves.
struct Miss {
  int too_few = 0;
  int too_many = 0;

  int total() const { return too_few + too_many; }
};

/// What a solve should be like, beside its level. It says nothing of easy puzzles.
struct Aim {
  std::optional<Interval> key_steps;
  std::optional<Fairness> fairness;

  bool bears_on(Level level) const {
    return level > Level::kEasy && (key_steps || (fairness && level == Level::kExpert));
  }

  /// For a puzzle that `level` finishes, and that has no other solution.
  Miss miss(const Logic& logic, const Solution& solution, Level level, Budget& budget) const;
};

}  // namespace gridsmith::internal
