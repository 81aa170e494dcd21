#include "cli/streaming.h"

#include <utility>

#include "core/text.h"
#include "proof/proof.h"

namespace gridsmith::internal::cli {

void add_stream_options(CLI::App& command, StreamOptions& options) {
  command
      .add_option("FILE", options.sources,
                  "Files of puzzles, game IDs or puzz.link URLs (default: standard input)")
      ->type_name("");
  command
      .add_option("--from", options.from,
                  "Read only this form (jsonl, csv, text, tatham, puzzlink, line...) or this kind")
      ->type_name("FORM");
  command.add_option("-o,--output", options.output, "Write to a file")->type_name("FILE");
  add_threads_option(command, options.threads);
}

void add_format_choice(CLI::App& command, StreamOptions& options,
                       const std::vector<std::string>& formats) {
  command.add_option("--format", options.format, cat(listed(formats, "or"), " (default: text)"))
      ->type_name("F")
      ->transform(CLI::IsMember(formats, CLI::ignore_case).description(""));
}

Budget budget_for(double effort) {
  return Budget(static_cast<int64_t>(effort * static_cast<double>(Budget::kStandard)));
}

Reply solve_for_drawing(Record& record, Budget budget) {
  record.solutions = solve(*record.puzzle, budget);
  confirm(*record.puzzle, *record.solutions, budget);
  if (record.solution() != nullptr) return {.text = ""};
  const char* count = record.solutions->empty() ? "no solution" : "several solutions";
  return {"", {cat("not drawn, as it has ", count)}, true};
}

Exit answer_each(const StreamOptions& options, std::function<Reply(Record&)> respond,
                 std::function<void(const Record&)> observe) {
  const StreamTally tally =
      stream_records(options, {std::move(respond), report, std::move(observe)});
  if (tally.faulty > 0) return Exit::kBadInput;
  return tally.negative > 0 ? Exit::kAnswerIsNo : Exit::kDone;
}

}  // namespace gridsmith::internal::cli
