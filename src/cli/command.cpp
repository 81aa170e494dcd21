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
  command.add_option("--threads", threads, "Threads to use (default: all); the output is the same")
      ->type_name("T")
      ->check(CLI::Range(1, 1024).description(""));
}

void add_effort_option(CLI::App& command, double& effort) {
  command.add_option("--effort", effort, "Multiply each puzzle's search budget (default: 1)")
      ->type_name("X")
      ->check(CLI::Range(1e-9, 1e6).description(""));
}

}  // namespace gridsmith::internal::cli
