#include <csignal>
#include <exception>
#include <iostream>
#include <new>
#include <string>

#include "cli/command.h"
#include "cli/commands.h"
#include "cli/interruption.h"
#include "gridsmith/error.h"

int main(int argc, char** argv) try {
  using namespace gridsmith::internal::cli;
  // A file size limit is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  handle_ending_signals();
  CLI::App app("Generates, grades, stores and prints logic puzzles with exactly one solution.",
               "gridsmith");
  app.set_version_flag("--version", "gridsmith " GRIDSMITH_VERSION);
  app.require_subcommand(1);
  add_commands(app);
  try {
    app.parse(argc, argv);
    return static_cast<int>(Exit::kDone);
  } catch (const CLI::RuntimeError& status) {
    return status.get_exit_code();
  } catch (const CLI::ParseError& usage) {
    if (usage.get_exit_code() != 0 && app.get_subcommands().empty()) {
      if (argc > 1) report("'" + std::string(argv[1]) + "' is not a command");
      std::cerr << app.help();
      return static_cast<int>(Exit::kBadInput);
    }
    return static_cast<int>(app.exit(usage) == 0 ? Exit::kDone : Exit::kBadInput);
  } catch (const gridsmith::BudgetSpent& spent) {
    report(spent.what());
    return static_cast<int>(Exit::kAnswerIsNo);
  }
} catch (const std::bad_alloc&) {
  gridsmith::internal::cli::report("out of memory");
  return static_cast<int>(gridsmith::internal::cli::Exit::kBadInput);
} catch (const std::exception& error) {
  gridsmith::internal::cli::report(error.what());
  return static_cast<int>(gridsmith::internal::cli::Exit::kBadInput);
}
