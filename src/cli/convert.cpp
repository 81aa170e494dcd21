#include <memory>

#include "cli/commands.h"
#include "cli/streaming.h"
#include "core/text.h"
#include "exports/files.h"
#include "records/writer.h"

namespace gridsmith::internal::cli {
namespace {

Exit run_convert(StreamOptions options) {
  options.format = lower_case(options.format);
  if (const Exporter exporter = find_exporter(options.format)) {
    Reader reader(options.sources, options.from);
    return export_each(reader, exporter, options.output, report) ? Exit::kDone : Exit::kBadInput;
  }
  return answer_each(options, [](Record& record) {
    // Nothing is worked out here, so the input's own results go along as they are.
    record.extra.insert(record.extra.begin(), record.claimed.begin(), record.claimed.end());
    return Reply{};
  });
}

}  // namespace

void add_convert(CLI::App& app) {
  const auto options = std::make_shared<StreamOptions>();
  CLI::App& command = *app.add_subcommand("convert", "Write puzzles in another format");
  add_stream_options(command, *options);
  command
      .add_option("--format", options->format,
                  cat(listed(format_names(), "or"),
                      " (default: text); for other solvers, dimacs, minizinc, dlx or singular"))
      ->type_name("F");
  command.footer(R"(Examples:
  gridsmith convert typed.txt --format jsonl
  gridsmith convert puzzles.jsonl --format tatham
  qqwing --generate 5 | gridsmith convert --format puzzlink
  gridsmith convert puzzle.txt --format dimacs | cadical -q
  gridsmith convert puzzles.jsonl --format minizinc -o set.mzn   (set-1.mzn, set-2.mzn, ...))");
  on_run(command, [options] { return run_convert(*options); });
}

}  // namespace gridsmith::internal::cli
