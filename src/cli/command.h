#pragma once

#include <functional>
#include <string_view>

#include <CLI/CLI.hpp>

namespace gridsmith::internal::cli {

enum class Exit { kDone = 0, kAnswerIsNo = 1, kBadInput = 2 };

/// Makes `action` what a command does. An Error that it throws is reported, with status 2.
void on_run(CLI::App& command, std::function<Exit()> action);

/// Writes "gridsmith: MESSAGE" to standard error.
void report(std::string_view message);

void add_threads_option(CLI::App& command, int& threads);
/// `--effort`, which scales Budget::kStandard.
void add_effort_option(CLI::App& command, double& effort);

}  // namespace gridsmith::internal::cli
