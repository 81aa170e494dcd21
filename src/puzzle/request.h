#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/grid.h"
#include "core/level.h"

namespace gridsmith::internal {

struct Kind;

/// How many solutions the generated puzzles have.
enum class Wanted { kNone, kOne, kSeveral };

/// What sort of puzzle to make. With a seed and an index it decides every byte of one.
struct Request {
  const Kind* kind = nullptr;
  Size size;
  /// Nothing for any level.
  std::optional<Level> level;
  /// No single clue can go without losing uniqueness.
  bool minimal = false;
  std::optional<double> min_score;
  std::optional<double> max_score;
  /// A technique that the solve must need, or empty.
  std::string require;
  /// For near misses, the rest of the request describes the proper puzzle one clue away.
  Wanted solutions = Wanted::kOne;
  /// Scales the budget of each index.
  double effort = 1;
  /// Values of Kind::options by name; a flag that is set has "true".
  std::map<std::string, std::string, std::less<>> options;
};

}  // namespace gridsmith::internal
