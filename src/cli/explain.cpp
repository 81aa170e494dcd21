#include <memory>

#include "cli/commands.h"
#include "cli/streaming.h"
#include "print/steps.h"
#include "proof/proof.h"
#include "puzzle/kind.h"
#include "records/record_json.h"
#include "records/reports.h"

namespace gridsmith::internal::cli {
namespace {

struct ExplainOptions {
  StreamOptions stream;
  bool bounds = false;
  double effort = 1;
};

Reply explain_steps(Record& record, Budget budget, bool as_text) {
  const Puzzle& puzzle = *record.puzzle;
  record.id = puzzle_id(puzzle);
  record.solutions = solve(puzzle, budget);
  confirm(puzzle, *record.solutions, budget);
  Reply reply{.negative = record.solution() == nullptr};
  if (reply.negative) {
    if (as_text) reply.text = solutions_report(record);
    return reply;
  }
  const Explanation explanation = explain(puzzle.logic(), *record.solution(), budget);
  record.grade = explanation.grade;
  if (as_text) {
    reply.text = explanation_report(record, explanation);
  } else {
    record.extra.push_back({"steps", steps_json(puzzle, explanation)});
  }
  return reply;
}

Reply explain_bounds(Record& record, bool as_text) {
  const Puzzle& puzzle = *record.puzzle;
  const std::optional<Domains> bounds = puzzle.bounds();
  if (!bounds) fail("--bounds needs signs between cells, which ", puzzle.kind().title, " lacks");
  Reply reply{.negative = is_contradictory(*bounds)};
  if (reply.negative) record.solutions.emplace();
  if (as_text) reply.text = bounds_report(record, *bounds);
  for (Field& field : bounds_fields(puzzle, *bounds)) record.extra.push_back(std::move(field));
  return reply;
}

Exit draw_steps(ExplainOptions options) {
  if (options.bounds || options.stream.format != "text") {
    fail("a PDF shows the steps: it goes with neither --bounds nor --format");
  }
  const std::string path = std::exchange(options.stream.output, "");
  options.stream.files.writes_output(path);
  print::StepBooklet booklet;
  const Exit status = answer_each(
      options.stream,
      [&](Record& record) { return solve_for_drawing(record, budget_for(options.effort)); },
      [&](const Record& record) {
        if (record.solution() == nullptr) return;
        Budget budget = budget_for(options.effort);
        booklet.add(*record.puzzle, *record.solution(),
                    explain(record.puzzle->logic(), *record.solution(), budget));
      });
  booklet.save(path);
  return status;
}

Exit run_explain(const ExplainOptions& options) {
  if (print::has_extension(options.stream.output, ".pdf")) return draw_steps(options);
  const bool as_text = options.stream.format == "text";
  return answer_each(options.stream, [&](Record& record) {
    return options.bounds ? explain_bounds(record, as_text)
                          : explain_steps(record, budget_for(options.effort), as_text);
  });
}

}  // namespace

void add_explain(CLI::App& app) {
  const auto options = std::make_shared<ExplainOptions>();
  CLI::App& command = *app.add_subcommand("explain", "Solve puzzles step by step, in plain words");
  add_stream_options(command, options->stream);
  add_format_choice(command, options->stream, {"text", "jsonl"});
  command.get_option("-o")->description("Write to a file; a .pdf gets a picture of every step");
  command.add_flag("--bounds", options->bounds,
                   "Futoshiki: show only the bounds that the signs put on each cell");
  add_effort_option(command, options->effort);
  command.footer(R"(Examples:
  gridsmith generate futoshiki --size 5 --level hard | gridsmith explain
  gridsmith explain puzzle.txt -o steps.pdf
  gridsmith explain puzzle.txt --format jsonl
  gridsmith explain puzzle.txt --bounds)");
  on_run(command, [options] { return run_explain(*options); });
}

}  // namespace gridsmith::internal::cli
