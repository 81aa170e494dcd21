#pragma once

#include <optional>

#include "puzzle/puzzle.h"

namespace gridsmith::internal {

struct GroebnerOptions {
  /// Make the easy level's deductions first.
  bool presolve = true;
  /// How long Singular may run on one puzzle.
  double seconds = 30;
};

struct GroebnerResult {
  /// Up to two. Nothing if Singular ran out of time.
  std::optional<Solutions> solutions;
  /// How many variables the system had, and what Singular spent on it.
  int variables = 0;
  double cpu_seconds = 0;
};

/// Throws an Error that says what to install, unless Singular can be started.
void require_singular();

/// Has Singular compute the reduced basis of the puzzle's polynomials, and reads the solutions
/// from it. The budget is for the deductions. Throws an Error if Singular is missing or fails.
GroebnerResult solve_by_groebner(const Puzzle& puzzle, const GroebnerOptions& options,
                                 Budget& budget);

}  // namespace gridsmith::internal
