#pragma once

#include <optional>

#include "gridsmith/generate.h"
#include "pipeline/generate.h"

// Between the public types and those inside. What callers give is checked here.
namespace gridsmith::internal {

struct PuzzleAccess {
  static gridsmith::Puzzle wrap(Record record) { return gridsmith::Puzzle(std::move(record)); }
  static const Puzzle& clues(const gridsmith::Puzzle& puzzle) { return *puzzle.record_->puzzle; }
};

Budget budget_of(double effort);
int checked_threads(int threads);
std::optional<double> checked_score(std::optional<double> score);
/// Nothing if the size was left out.
std::optional<Size> size_of(GridSize size);
Job job_of(const GenerateOptions& options);

/// Throws a Shortfall unless the job is done.
void require_complete(const Job& job, const Outcome& outcome);

}  // namespace gridsmith::internal
