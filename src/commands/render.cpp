#include "commands/streams.h"
#include "core/numbers.h"
#include "gridsmith/commands.h"
#include "play/board.h"
#include "play/web_page.h"
#include "print/renderer.h"
#include "proof/proof.h"

namespace gridsmith::internal {
namespace {

/// A faulty puzzle is still drawn, as its maker may want to see it.
Reply warn_unless_unique(Record& record, Budget& budget) try {
  const Solutions proved = prove(record.puzzle->rules(), budget);
  if (proved.size() == 1) return {.text = ""};
  return {"", {cat("puzzle ", puzzle_id(*record.puzzle), " has ", count_name(proved))}};
} catch (const BudgetSpent& spent) {
  return {"", {cat("puzzle ", puzzle_id(*record.puzzle), " is not proved: ", spent.what())}};
}

print::Renderer renderer_for(const std::string& path, const commands::RenderOptions& options) {
  if (options.dpi && print::format_of(path) != print::Format::kPng) {
    fail("--dpi is for PNG, and ", path, " has no pixels");
  }
  print::RenderSettings settings = {.pure_black = options.pure_black};
  if (options.width_mm) {
    settings.width =
        Range<double>{10, 1000}.checked("--width", *options.width_mm) * print::kInch / 25.4;
  }
  if (options.dpi) settings.dpi = Range<int>{30, 2400}.checked("--dpi", *options.dpi);
  return print::Renderer(path, settings);
}

void report_files(const std::vector<std::string>& files, const Run& run) {
  if (files.size() > 1) run.report("wrote ", files.front(), " to ", files.back());
}

Counts render_pictures(const Batch& batch, const commands::RenderOptions& options, const Run& run) {
  const bool solved = options.solved;
  print::Renderer renderer = renderer_for(batch.output, options);
  StreamHandler handler = {solved ? solve_for_drawing : warn_unless_unique};
  handler.observe = [&](const Record& record) {
    run.poll();
    if (!solved || record.solution() != nullptr) renderer.add(*record.puzzle, record.solution());
  };
  renderer.declare_files(handler.files);
  const Counts counts = stream_records(without_output(batch), run, handler);
  report_files(renderer.finish(run.budget()), run);
  return counts;
}

Counts render_players(const Batch& batch, const commands::RenderOptions& options, const Run& run) {
  if (options.solved || options.width_mm || options.dpi || options.pure_black)
    fail("--solution, --width, --dpi and --pure-black are for pictures, and ", batch.output,
         " is a player");
  print::NumberedFiles files(batch.output);
  StreamHandler handler = {.names_source = true};
  handler.respond = [](Record& record, Budget& budget) -> Reply {
    play::require_playable(*record.puzzle);
    solve_and_grade(record, budget);
    if (record.solution() == nullptr)
      return {"", {cat("not written, as it has ", count_name(*record.solutions))}, true};
    record.set_extra("game", play::game_json(record, budget));
    return {.text = ""};
  };
  handler.observe = [&](const Record& record) {
    if (record.solution() != nullptr)
      files.add(play::web_page(std::ranges::find(record.extra, "game", &Field::name)->json));
  };
  handler.files.writes_numbered(batch.output);
  const Counts counts = stream_records(without_output(batch), run, handler);
  report_files(files.finish(run.budget()), run);
  return counts;
}

}  // namespace
}  // namespace gridsmith::internal

namespace gridsmith::commands {

Counts render(const Batch& batch, bool solved) {
  return render(batch, RenderOptions{.solved = solved});
}

Counts render(const Batch& batch, const RenderOptions& options) {
  using internal::print::has_extension;
  const internal::Run run(batch);
  if (has_extension(batch.output, ".html") || has_extension(batch.output, ".htm"))
    return internal::render_players(batch, options, run);
  return internal::render_pictures(batch, options, run);
}

}  // namespace gridsmith::commands
