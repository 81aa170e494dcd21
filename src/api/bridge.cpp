#include "api/bridge.h"

#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "kinds/registry.h"

namespace gridsmith::internal {
namespace {

double checked_effort(double effort) {
  if (effort > 0 && effort <= 1e6) return effort;
  fail("the effort must be above 0 and at most a million, not ", effort);
}

std::optional<double> checked_score(std::optional<double> score) {
  if (score && std::isnan(*score)) fail("a score must be a number");
  return score;
}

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
  return Budget(static_cast<int64_t>(checked_effort(effort) * Budget::kStandard));
}

int checked_threads(int threads) {
  if (threads < 0) fail("the number of threads must be 0, for all, or more, not ", threads);
  return threads;
}

std::optional<Size> size_of(GridSize size) {
  if (size.rows == 0 && size.cols == 0) return std::nullopt;
  if (size.rows < 1 || size.cols < 1) fail(size.rows, "x", size.cols, " is not a size");
  return Size{size.rows, size.cols};
}

Job job_of(const GenerateOptions& options) {
  if (options.count < 1) fail("the count must be at least 1, not ", options.count);
  if (options.seed < 0) fail("the seed must be at least 0, not ", options.seed);
  const Kind& kind = find_kind(options.kind);
  Request request{.kind = &kind,
                  .size = size_of(options.size).value_or(kind.default_size),
                  .level = options.level,
                  .minimal = options.minimal,
                  .min_score = checked_score(options.min_score),
                  .max_score = checked_score(options.max_score),
                  .require = options.require,
                  .effort = checked_effort(options.effort)};
  for (const auto& [name, value] : options.kind_options) add_kind_option(request, name, value);
  return {std::move(request), static_cast<uint64_t>(options.seed), options.count};
}

void require_complete(const Job& job, const Outcome& outcome) {
  if (outcome.shortfall.empty()) return;
  throw Shortfall(
      cat("made ", outcome.progress.delivered, " of ", job.count, ": ", outcome.shortfall));
}

}  // namespace gridsmith::internal
