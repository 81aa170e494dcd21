// The commands that answer each puzzle of a stream.

#include "commands/streams.h"

#include <cmath>

#include "algebra/groebner.h"
#include "core/output.h"
#include "exports/export.h"
#include "gridsmith/commands.h"
#include "pipeline/stream.h"
#include "print/score_plot.h"
#include "proof/proof.h"
#include "records/reader.h"
#include "records/record_json.h"
#include "records/reports.h"
#include "records/writer.h"

namespace gridsmith::internal {
namespace {

/// An export holds one puzzle, so several go to files numbered by their place in the input.
Counts export_each(const Batch& batch, Exporter exporter, const Run& run) {
  Reader reader(batch.sources, batch.from);
  std::optional<Entry> entry = reader.next();
  std::optional<Entry> following = reader.next();
  const bool several = following.has_value();
  if (several && is_standard_output(batch.output)) {
    fail("this format holds one puzzle a file, and the input goes on at ", following->place,
         ": give -o NAME.EXT to write NAME-1.EXT, NAME-2.EXT, ...");
  }
  FileGuard files = FileGuard().reads_input(batch.sources);
  several ? files.writes_numbered(batch.output) : files.writes_output(batch);
  Counts counts;
  for (int64_t number = 1; entry; entry = std::exchange(following, reader.next()), ++number) {
    run.poll();
    std::string text;
    try {
      text = exporter(*entry->read().puzzle);
      if (!entry->warning.empty()) run.report(entry->place, ": warning: ", entry->warning);
    } catch (const Error& error) {
      run.report(entry->place, ": ", error.what());
      ++counts.unreadable;
      continue;
    }
    Output(several ? numbered_path(batch.output, number) : batch.output, batch.sink).commit(text);
    ++counts.done;
  }
  return counts;
}

}  // namespace

bool is_text(const Batch& batch) { return RecordWriter(batch.format).format() == "text"; }

Batch without_output(Batch batch) {
  batch.output.clear();
  batch.format.clear();
  batch.sink = [](std::string_view /*nothing*/) {};
  return batch;
}

Reply solve_for_drawing(Record& record, Budget& budget) {
  record.solutions = solve_and_prove(*record.puzzle, budget);
  if (record.solution() != nullptr) return {.text = ""};
  return {"", {cat("not drawn, as it has ", count_name(*record.solutions))}, true};
}

}  // namespace gridsmith::internal

namespace gridsmith::commands {

using internal::Budget, internal::Record, internal::Reply, internal::Run;

Counts solve(const Batch& batch, const SolveOptions& options) {
  const Run run(batch);
  const auto by_groebner = [&](const internal::Puzzle& puzzle, Budget& budget) {
    auto result = solve_by_groebner(puzzle, {options.presolve, options.time_each.count()}, budget);
    if (options.report_stats) {
      run.report(puzzle_id(puzzle), ": ", internal::counted(result.variables, "variable"), ", ",
                 std::round(result.cpu_seconds * 1000) / 1000, " CPU seconds in Singular");
    }
    if (!result.solutions)
      throw BudgetSpent("Singular timed out, with no answer; see --time-limit");
    return *std::move(result.solutions);
  };
  std::function<internal::Solutions(const internal::Puzzle&, Budget&)> engine = internal::solve;
  if (options.engine == "dlx") {
    engine = [](const auto& puzzle, Budget& budget) { return prove(puzzle.rules(), budget); };
  } else if (options.engine == "groebner") {
    internal::require_singular();
    engine = by_groebner;
  } else if (options.engine != "auto") {
    internal::fail("unknown engine '", options.engine, "': the engines are auto, dlx and groebner");
  }
  const auto respond = [&, as_text = internal::is_text(batch)](Record& record, Budget& budget) {
    record.solutions = engine(*record.puzzle, budget);
    add_diagnosis(record, budget);
    Reply reply{.negative = record.solution() == nullptr};
    if (as_text) reply.text = solutions_report(record);
    return reply;
  };
  return stream_records(batch, run, {.respond = respond, .columns = {internal::kDiagnosisField}});
}

Counts grade(const Batch& batch, const std::string& plot) {
  const auto respond = [as_text = internal::is_text(batch)](Record& record, Budget& budget) {
    solve_and_grade(record, budget);
    add_diagnosis(record, budget);
    Reply reply{.negative = !record.grade};
    if (as_text) reply.text = grade_report(record);
    return reply;
  };
  internal::StreamHandler handler = {
      .respond = respond, .columns = {internal::kDiagnosisField}, .names_source = true};
  if (plot.empty()) return stream_records(batch, Run(batch), handler);
  internal::print::ScorePlot scores(plot);
  handler.observe = [&](const Record& record) {
    if (record.grade) scores.add(*record.grade);
  };
  handler.files.writes("the plot", plot);
  const Counts counts = stream_records(batch, Run(batch), handler);
  scores.save();
  return counts;
}

Counts convert(const Batch& batch) {
  if (const auto exporter = internal::find_exporter(batch.format)) {
    return internal::export_each(batch, exporter, Run(batch));
  }
  const auto respond = [](Record& record, Budget& /*budget*/) {
    // Nothing is worked out here, so the input's own results go along as they are.
    record.extra.insert(record.extra.begin(), record.claimed.begin(), record.claimed.end());
    return Reply{};
  };
  return stream_records(batch, Run(batch), {respond});
}

}  // namespace gridsmith::commands
