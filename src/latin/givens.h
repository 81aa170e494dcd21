#pragma once

#include <optional>
#include <vector>

#include "gridsmith/interval.h"
#include "latin/generator.h"

// What a request may ask of a Latin puzzle's given digits: how many, and that they offer a start.
namespace gridsmith::internal::latin {

/// What --givens and --max-givens allow together. Throws an Error if either makes no sense.
Interval givens_allowed(const Request& request);

/// The same, cut to the counts that a puzzle can have. Throws an Error if there are none.
Interval givens_possible(const Request& request, const Grid& blank);
/// Throws an Error unless some of the orbits have that many cells between them.
void check_symmetry_allows(Interval givens, const Orbits& orbits);

/// Whether a house has just one empty cell, or a clue tells a digit at a glance.
bool has_obvious_start(const Puzzle& puzzle);

/// `clues`, and as few more as it readily takes to have an obvious start.
std::optional<ClueList> with_obvious_start(const ClueList& clues, const Pool& pool, Random& random);

}  // namespace gridsmith::internal::latin
