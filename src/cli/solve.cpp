#include "engine/solve.h"

#include <memory>

#include "cli/commands.h"
#include "cli/streaming.h"
#include "records/reports.h"

namespace gridsmith::internal::cli {
namespace {

struct SolveOptions {
  StreamOptions stream;
  std::string engine = "auto";
  double effort = 1;
};

Exit run_solve(const SolveOptions& options) {
  const auto engine = options.engine == "dlx" ? prove : solve;
  const bool as_text = options.stream.format == "text";
  return answer_each(options.stream, [&](Record& record) {
    Budget budget = budget_for(options.effort);
    record.solutions = engine(record.puzzle->logic(), budget);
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
                  "auto, the quickest (default), or dlx, the generator's uniqueness check")
      ->type_name("E")
      ->check(CLI::IsMember({"auto", "dlx"}).description(""));
  add_effort_option(command, options->effort);
  command.footer(R"(Exit status: 0 if every puzzle has one solution, 1 if not, 2 for bad input.

Examples:
  gridsmith solve puzzle.txt
  gridsmith solve 2x2:1d2b3d4b
  gridsmith solve collection.sdm --format jsonl -o solved.jsonl)");
  on_run(command, [options] { return run_solve(*options); });
}

}  // namespace gridsmith::internal::cli
