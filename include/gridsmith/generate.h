#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/error.h"
#include "gridsmith/level.h"
#include "gridsmith/puzzle.h"

namespace gridsmith {

/// Written as `9` for a square, or as `{10, 12}`.
struct GridSize {
  /// No size in particular.
  GridSize() = default;
  GridSize(int side) : GridSize(side, side) {}
  GridSize(int row_count, int col_count) : rows(row_count), cols(col_count) {}

  int rows = 0;
  int cols = 0;
};

/// The options of `gridsmith generate`, which give the same puzzles here.
struct GenerateOptions {
  std::string kind{};
  /// If left out, the kind's usual size.
  GridSize size{};
  /// If left out, any level.
  std::optional<Level> level{};
  int64_t count = 1;
  /// The same options and seed give the same puzzles. It must not be negative.
  int64_t seed = 0;
  /// 0 for all that there are. It changes no puzzle.
  int threads = 0;
  /// No single clue can go without losing uniqueness.
  bool minimal = false;
  std::optional<double> min_score{};
  std::optional<double> max_score{};
  /// A technique that the solve must need.
  std::string require{};
  /// Multiplies each puzzle's search budget.
  double effort = 1;
  /// The kind's own options, without their dashes: {{"max-givens", "3"}, {"signs-only", "true"}}.
  std::map<std::string, std::string> kind_options{};
};

/// Fewer puzzles could be made than were asked for. The message says how many, and why.
class Shortfall : public Error {
 public:
  using Error::Error;
};

/// Exactly `count` distinct puzzles, each with one solution and of the level asked for.
/// Throws a Shortfall if there are fewer, and an Error for options that make no sense.
std::vector<Puzzle> generate(const GenerateOptions& options);

/// The same, but hands each puzzle over as it is made, so that those before a Shortfall are kept.
/// `deliver` is called in order and one call at a time, from any thread.
void generate(const GenerateOptions& options, const std::function<void(const Puzzle&)>& deliver);

}  // namespace gridsmith
