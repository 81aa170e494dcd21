#pragma once

#include <functional>
#include <string_view>

#include <CLI/CLI.hpp>

#include "core/numbers.h"

namespace gridsmith::internal::cli {

enum class Exit { kDone = 0, kAnswerIsNo = 1, kBadInput = 2 };

/// Makes `action` what a command does. An Error that it throws is reported, with status 2.
void on_run(CLI::App& command, std::function<Exit()> action);

/// Writes "gridsmith: MESSAGE" to standard error.
void report(std::string_view message);

/// Every option that takes a number is added by this, as CLI11 would read 012 as ten, clamp what
/// overflows and let NaN through any range.
template <class Target, class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, const char* type,
                        Target& target, Range<Number> range, const std::string& help) {
  const auto set = [&target, name, range](const std::string& text) {
    target = range.parse(name, text);
  };
  return command.add_option_function<std::string>(name, set, help)->type_name(type);
}

inline constexpr Range<int64_t> kCounts = {1, 1'000'000'000'000};

void add_threads_option(CLI::App& command, int& threads);
/// `--effort`, which scales Budget::kStandard.
void add_effort_option(CLI::App& command, double& effort);

}  // namespace gridsmith::internal::cli
