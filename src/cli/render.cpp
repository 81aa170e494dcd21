#include <memory>

#include "cli/commands.h"
#include "cli/streaming.h"
#include "core/text.h"
#include "print/renderer.h"
#include "proof/proof.h"

namespace gridsmith::internal::cli {
namespace {

struct RenderOptions {
  StreamOptions stream;
  bool solution = false;
  double effort = 1;
};

/// A faulty puzzle is still drawn, as its maker may want to see it.
Reply warn_unless_unique(const Record& record, Budget budget) try {
  const size_t count = prove(record.puzzle->rules(), budget).size();
  if (count == 1) return {.text = ""};
  return {"",
          {cat("puzzle ", puzzle_id(*record.puzzle), " has ",
               count == 0 ? "no solution" : "several solutions")}};
} catch (const BudgetSpent& spent) {
  return {"", {cat("puzzle ", puzzle_id(*record.puzzle), " is not proved: ", spent.what())}};
}

Exit run_render(RenderOptions options) {
  print::Renderer renderer(std::exchange(options.stream.output, ""));
  renderer.declare_files(options.stream.files);
  const Exit status = answer_each(
      options.stream,
      [&](Record& record) {
        return options.solution ? solve_for_drawing(record, budget_for(options.effort))
                                : warn_unless_unique(record, budget_for(options.effort));
      },
      [&](const Record& record) {
        if (options.solution && record.solution() == nullptr) return;
        renderer.add(*record.puzzle, options.solution ? record.solution() : nullptr);
      });
  const std::vector<std::string> files = renderer.finish();
  if (files.size() > 1) report(cat("wrote ", files.front(), " to ", files.back()));
  return status;
}

}  // namespace

void add_render(CLI::App& app) {
  const auto options = std::make_shared<RenderOptions>();
  CLI::App& command = *app.add_subcommand("render", "Draw puzzles as SVG, PNG or PDF");
  add_stream_options(command, options->stream);
  command.get_option("-o")->required()->description("Ends in .svg, .png or .pdf");
  command.add_flag("--solution", options->solution, "Draw each puzzle solved");
  add_effort_option(command, options->effort);
  command.footer(
      R"(Several puzzles become the pages of a PDF, or NAME-1.svg, NAME-2.svg and so on.

Examples:
  gridsmith generate kakuro --size 8 | gridsmith render -o kakuro.svg
  gridsmith render puzzles.jsonl --solution -o answers.pdf)");
  on_run(command, [options] { return run_render(*options); });
}

}  // namespace gridsmith::internal::cli
