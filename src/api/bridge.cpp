#include "api/bridge.h"

#include <algorithm>

#include "core/numbers.h"
#include "kinds/registry.h"

namespace gridsmith::internal {
namespace {

/// Inside, a flag is set by being there, so one that is "false" must be left out.
void add_kind_option(Request& request, const std::string& name, const std::string& value) {
  const bool is_flag = std::any_of(
      request.kind->options.begin(), request.kind->options.end(),
      [&](const KindOption& option) { return option.name == name && option.value.empty(); });
  if (is_flag && value == "false") return;
  if (is_flag && value != "true") fail(name, " is true or false, not '", value, "'");
  request.options[name] = value;
}

}  // namespace

Budget budget_of(double effort) {
  return Budget(static_cast<int64_t>(kEfforts.checked("the effort", effort) * Budget::kStandard));
}

int checked_threads(int threads) { return Range<int>{0}.checked("the number of threads", threads); }

std::optional<double> checked_score(std::optional<double> score) {
  return score ? kScores.checked("a score", *score) : score;
}

std::optional<Size> size_of(GridSize size) {
  if (size.rows == 0 && size.cols == 0) return std::nullopt;
  if (!kGridSides.holds(size.rows) || !kGridSides.holds(size.cols))
    fail(size.rows, "x", size.cols, " is not a size");
  return Size{size.rows, size.cols};
}

Job job_of(const GenerateOptions& options) {
  Range<int64_t>{1}.checked("the count", options.count);
  kSeeds.checked("the seed", options.seed);
  const Kind& kind = find_kind(options.kind);
  Request request{.kind = &kind,
                  .size = size_of(options.size).value_or(kind.default_size),
                  .level = options.level,
                  .minimal = options.minimal,
                  .min_score = checked_score(options.min_score),
                  .max_score = checked_score(options.max_score),
                  .require = options.require,
                  .effort = kEfforts.checked("the effort", options.effort)};
  for (const auto& [name, value] : options.kind_options) add_kind_option(request, name, value);
  return {plan_for(std::move(request)), static_cast<uint64_t>(options.seed), options.count};
}

void require_complete(const Job& job, const Outcome& outcome) {
  if (outcome.shortfall.empty()) return;
  throw Shortfall(
      cat("made ", outcome.progress.delivered, " of ", job.count, ": ", outcome.shortfall));
}

}  // namespace gridsmith::internal
