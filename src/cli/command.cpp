#include "cli/command.h"

#include <iostream>

#include "core/text.h"

namespace gridsmith::internal::cli {

void on_run(CLI::App& command, std::function<Exit()> action) {
  command.callback([action = std::move(action)] {
    if (const Exit status = action(); status != Exit::kDone) {
      throw CLI::RuntimeError(static_cast<int>(status));
    }
  });
}

void report(std::string_view message) { std::cerr << cat("gridsmith: ", message, "\n"); }

void add_threads_option(CLI::App& command, int& threads) {
  add_number(command, "--threads", "T", threads, Range<int>{1, 1024},
             "Threads to use (default: all); the output is the same");
}

void add_effort_option(CLI::App& command, double& effort) {
  add_number(command, "--effort", "X", effort, kEfforts,
             "Multiply each puzzle's search budget (default: 1)");
}

}  // namespace gridsmith::internal::cli
