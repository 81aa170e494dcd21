#include <memory>

#include "cli/commands.h"
#include "cli/streaming.h"
#include "print/score_plot.h"
#include "records/reports.h"

namespace gridsmith::internal::cli {
namespace {

struct GradeOptions {
  StreamOptions stream;
  std::string plot;
  double effort = 1;
};

Exit run_grade(GradeOptions options) {
  const bool as_text = options.stream.format == "text";
  const auto respond = [&](Record& record) {
    Budget budget = budget_for(options.effort);
    solve_and_grade(record, budget);
    Reply reply{.negative = !record.grade};
    if (as_text) reply.text = grade_report(record);
    return reply;
  };
  if (options.plot.empty()) return answer_each(options.stream, respond);
  print::ScorePlot plot(options.plot);
  options.stream.files.writes("the plot", options.plot);
  const Exit status = answer_each(options.stream, respond, [&](const Record& record) {
    if (record.grade) plot.add(*record.grade);
  });
  plot.save();
  return status;
}

}  // namespace

void add_grade(CLI::App& app) {
  const auto options = std::make_shared<GradeOptions>();
  CLI::App& command =
      *app.add_subcommand("grade", "Give each puzzle's level, score and techniques");
  add_stream_options(command, options->stream);
  add_format_choice(command, options->stream, {"text", "jsonl", "csv"});
  command.add_option("--plot", options->plot, "Also draw the scores by level, as SVG, PNG or PDF")
      ->type_name("FILE");
  add_effort_option(command, options->effort);
  command.footer(
      R"(Only a puzzle with exactly one solution has a grade; any other gives exit status 1.

Examples:
  gridsmith grade puzzle.txt
  sgt-unequal --generate 10 5dk | gridsmith grade
  gridsmith grade collection.sdm --format csv -o grades.csv --plot scores.svg)");
  on_run(command, [options] { return run_grade(*options); });
}

}  // namespace gridsmith::internal::cli
