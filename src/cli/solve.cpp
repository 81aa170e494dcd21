#include <cmath>
#include <memory>

#include "algebra/groebner.h"
#include "cli/commands.h"
#include "cli/streaming.h"
#include "core/text.h"
#include "proof/proof.h"
#include "records/reports.h"

namespace gridsmith::internal::cli {
namespace {

struct SolveOptions {
  StreamOptions stream;
  std::string engine = "auto";
  double effort = 1;
  GroebnerOptions groebner;
  bool stats = false;
};

Solutions groebner_solutions(const Puzzle& puzzle, const SolveOptions& options, Budget& budget) {
  GroebnerResult result = solve_by_groebner(puzzle, options.groebner, budget);
  if (options.stats) {
    report(cat(puzzle_id(puzzle), ": ", counted(result.variables, "variable"), ", ",
               std::round(result.cpu_seconds * 1000) / 1000, " CPU seconds in Singular"));
  }
  if (!result.solutions) throw BudgetSpent("Singular timed out, with no answer; see --time-limit");
  return *std::move(result.solutions);
}

void add_groebner_options(CLI::App& command, SolveOptions& options) {
  const std::string group = "With --engine groebner";
  command
      .add_flag_callback(
          "--no-presolve", [&options] { options.groebner.presolve = false; },
          "Give Singular the plain system, without the easy rung's deductions")
      ->group(group);
  add_number(command, "--time-limit", "S", options.groebner.seconds, Range<double>{1e-3, 1e9},
             cat("Seconds a puzzle (default: ", options.groebner.seconds, ")"))
      ->group(group);
  command.add_flag("--stats", options.stats, "Report each system's variables and CPU time")
      ->group(group);
}

Exit run_solve(const SolveOptions& options) {
  const bool by_groebner = options.engine == "groebner";
  if (by_groebner) require_singular();
  const bool as_text = options.stream.format == "text";
  return answer_each(options.stream, [&](Record& record) {
    Budget budget = budget_for(options.effort);
    record.solutions = by_groebner ? groebner_solutions(*record.puzzle, options, budget)
                       : options.engine == "dlx" ? prove(record.puzzle->rules(), budget)
                                                 : solve(*record.puzzle, budget);
    Reply reply{.negative = record.solution() == nullptr};
    if (as_text) reply.text = solutions_report(record);
    return reply;
  });
}

}  // namespace

void add_solve(CLI::App& app) {
  const auto options = std::make_shared<SolveOptions>();
  CLI::App& command =
      *app.add_subcommand("solve", "Say whether puzzles have none, one or several solutions");
  add_stream_options(command, options->stream);
  add_format_choice(command, options->stream, {"text", "jsonl", "csv"});
  command
      .add_option("--engine", options->engine,
                  "auto, the quickest (default); dlx, the independent proof; or groebner, "
                  "which needs the program Singular")
      ->type_name("E")
      ->check(CLI::IsMember({"auto", "dlx", "groebner"}).description(""));
  add_effort_option(command, options->effort);
  add_groebner_options(command, *options);
  command.footer(R"(Exit status: 0 if every puzzle has one solution, 1 if not, 2 for bad input.

Examples:
  gridsmith solve puzzle.txt
  gridsmith solve 2x2:1d2b3d4b
  gridsmith solve collection.sdm --format jsonl -o solved.jsonl
  gridsmith solve puzzle.txt --engine groebner --no-presolve --time-limit 5)");
  on_run(command, [options, &command] {
    for (const char* name : {"--no-presolve", "--time-limit", "--stats"}) {
      if (command.count(name) > 0 && options->engine != "groebner") {
        fail(name, " is only for --engine groebner");
      }
    }
    return run_solve(*options);
  });
}

}  // namespace gridsmith::internal::cli
