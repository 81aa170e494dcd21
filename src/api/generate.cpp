#include "gridsmith/generate.h"

#include "api/bridge.h"

namespace gridsmith {

std::vector<Puzzle> generate(const GenerateOptions& options) {
  std::vector<Puzzle> puzzles;
  generate(options, [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); });
  return puzzles;
}

void generate(const GenerateOptions& options, const std::function<void(const Puzzle&)>& deliver) {
  const internal::Job job = internal::job_of(options);
  const internal::Outcome outcome = internal::run_job(
      job, {internal::checked_threads(options.threads)},
      [&](const internal::Record& record) { deliver(internal::PuzzleAccess::wrap(record)); });
  internal::require_complete(job, outcome);
}

}  // namespace gridsmith
