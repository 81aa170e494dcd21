// The commands that tell steps.

#include <fstream>

#include "commands/streams.h"
#include "core/wording.h"
#include "engine/teacher.h"
#include "gridsmith/commands.h"
#include "notation/lines.h"
#include "print/steps.h"
#include "puzzle/kind.h"
#include "records/reports.h"
#include "records/steps.h"

namespace gridsmith::internal {
namespace {

std::vector<Line> lines_of_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) fail(path, ": cannot open the file");
  std::vector<Line> all;
  for (Lines lines(file); lines.peek() != nullptr;) {
    const Line& line = all.emplace_back(lines.take());
    if (!line.fault.empty()) fail(path, ":", line.number, ": ", line.fault);
  }
  return all;
}

Wording read_wording(const std::string& path) {
  Wording wording;
  if (path.empty()) return wording;
  for (const Line& line : lines_of_file(path)) {
    const std::string_view text = trimmed(line.text);
    if (text.empty() || text.starts_with('#')) continue;
    try {
      const size_t equals = text.find('=');
      if (equals == std::string_view::npos) fail("a line is written `key = text`");
      const Wording::value_type entry = {lower_case(trimmed(text.substr(0, equals))),
                                         std::string(trimmed(text.substr(equals + 1)))};
      check_wording({entry});
      if (!wording.insert(entry).second) fail("the key \"", entry.first, "\" is given twice");
    } catch (const Error& fault) {
      fail(path, ":", line.number, ": ", fault.what());
    }
  }
  return wording;
}

/// The reply for a puzzle that has no steps to tell, as it has not exactly one solution.
std::optional<Reply> unless_unique(Record& record, Budget& budget, bool as_text) {
  record.solutions = solve_and_prove(*record.puzzle, budget);
  if (record.solution() != nullptr) return std::nullopt;
  return Reply{.text = as_text ? std::optional(solutions_report(record)) : std::nullopt,
               .negative = true};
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

}  // namespace
}  // namespace gridsmith::internal

namespace gridsmith::commands {

Counts explain(const Batch& batch, const ExplainOptions& options) {
  using internal::Budget, internal::Record, internal::Reply;
  const internal::Run run(batch);
  const bool as_text = internal::is_text(batch);
  const Wording words = internal::read_wording(options.wording);
  internal::FileGuard files = internal::FileGuard().reads("the wording", options.wording);
  const auto tell = [&](const Record& record, Budget budget) {
    return (options.all ? internal::explain : internal::teach)(record.puzzle->logic(),
                                                               *record.solution(), budget);
  };

  if (internal::print::has_extension(batch.output, ".pdf")) {
    if (options.bounds || !as_text)
      internal::fail("a PDF shows the steps: it goes with neither --bounds nor --format");
    internal::print::StepBooklet booklet;
    const auto add = [&](const Record& record) {
      if (record.solution() == nullptr) return;
      const internal::Speaking speaking(words);
      booklet.add(*record.puzzle, *record.solution(), tell(record, run.budget()), run.budget());
    };
    const Counts counts =
        stream_records(internal::without_output(batch), run,
                       {internal::solve_for_drawing, add, files.writes_output(batch)});
    booklet.save(batch.output);
    return counts;
  }

  const auto respond = [&](Record& record, Budget& budget) -> Reply {
    if (options.bounds) return internal::explain_bounds(record, as_text);
    record.id = puzzle_id(*record.puzzle);
    if (std::optional<Reply> reply = internal::unless_unique(record, budget, as_text))
      return *reply;
    const internal::Speaking speaking(words);
    const internal::Explanation explanation = tell(record, budget);
    record.grade = explanation.grade;
    if (as_text) return {explanation_report(record, explanation.steps)};
    record.extra.push_back({"steps", steps_json(record, explanation.steps)});
    return {};
  };
  return stream_records(batch, run, {respond, {}, files});
}

}  // namespace gridsmith::commands
