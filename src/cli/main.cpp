#include <csignal>
#include <iostream>

#include "cli/cli.h"

namespace {

/// Leaves out the lists of options that exclude each other, which the groups' titles say better.
struct HelpFormatter : CLI::Formatter {
  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string text = Formatter::make_option_opts(option);
    return text.substr(0, text.find(" Excludes:"));
  }
};

}  // namespace

int main(int argc, char** argv) try {
  using namespace gridsmith::cli;
  // A file size limit is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  handle_ending_signals();
  CLI::App app("Generates, grades, stores and prints logic puzzles with exactly one solution.",
               "gridsmith");
  app.formatter(std::make_shared<HelpFormatter>());
  app.set_version_flag("--version", "gridsmith " GRIDSMITH_VERSION);
  app.require_subcommand(1);
  for (const auto add : {add_generate, add_streaming_commands, add_corpus, add_book, add_daily,
                         add_studio, add_manual})
    add(app);
  try {
    app.parse(argc, argv);
    return kDone;
  } catch (const CLI::RuntimeError& status) {
    return status.get_exit_code();
  } catch (const CLI::ParseError& usage) {
    if (usage.get_exit_code() != 0 && app.get_subcommands().empty()) {
      if (argc > 1) report("'" + std::string(argv[1]) + "' is not a command");
      std::cerr << app.help();
      return kBadInput;
    }
    return app.exit(usage) == 0 ? kDone : kBadInput;
  } catch (const gridsmith::BudgetSpent& spent) {
    report(spent.what());
    return kAnswerIsNo;
  } catch (const gridsmith::Refusal& refusal) {
    report(refusal.what());
    return kAnswerIsNo;
  }
} catch (const std::bad_alloc&) {
  gridsmith::cli::report("out of memory");
  return gridsmith::cli::kBadInput;
} catch (const std::exception& error) {
  gridsmith::cli::report(error.what());
  return gridsmith::cli::kBadInput;
}
