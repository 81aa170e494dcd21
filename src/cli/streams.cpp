// The commands that answer each puzzle of a stream.

#include <iostream>

#include <absl/strings/str_join.h>

#include "cli/cli.h"

namespace gridsmith::cli {
namespace {

/// The arguments of all these commands, of which one runs.
struct StreamArguments {
  Batch batch{.report = report};
  commands::SolveOptions solving;
  std::string plot;
  std::string answers;
  std::string answer_field;
  bool with_reward = false;
  Prompting prompting;
  commands::ExplainOptions explaining;
  commands::HintOptions hinting;
  bool print_wording = false;
  commands::RenderOptions rendering;
};
using SharedArguments = std::shared_ptr<StreamArguments>;

CLI::App& add_stream(CLI::App& app, const char* name, const char* help, Batch& batch) {
  CLI::App& command = *app.add_subcommand(name, help);
  add_sources(command, batch);
  add_output(command, batch);
  add_threads(command, batch.threads);
  return command;
}

void add_format(CLI::App& command, Batch& batch, const std::vector<std::string>& formats) {
  add_choice(command, "--format", "F", batch.format, formats,
             absl::StrJoin(formats, ", ") + " (default: text)");
}

void add_solve(CLI::App& app, const SharedArguments& arguments) {
  Batch& batch = arguments->batch;
  commands::SolveOptions& options = arguments->solving;
  CLI::App& command =
      add_stream(app, "solve", "Say whether puzzles have none, one or several solutions", batch);
  add_format(command, batch, {"text", "jsonl", "csv"});
  add_choice(
      command, "--engine", "E", options.engine, {"auto", "dlx", "groebner"},
      "auto, the quickest (default); dlx, the independent proof; or groebner, which needs the "
      "program Singular");
  add_effort(command, batch.limits.effort);
  const std::array for_groebner = {
      command.add_flag_callback(
          "--no-presolve", [&options] { options.presolve = false; },
          "Give Singular the plain system, without the easy deductions"),
      add_number(command, "--time-limit", "S", options.time_each, kSeconds,
                 absl::StrCat("Seconds a puzzle (default: ", options.time_each.count(), ")")),
      command.add_flag("--stats", options.report_stats,
                       "Report each system's variables and CPU time")};
  for (CLI::Option* option : for_groebner) option->group("With --engine groebner");
  command.footer(R"(Exit status: 0 if every puzzle has one solution, 1 if not, 2 for bad input.
Examples:
  gridsmith solve puzzle.txt
  gridsmith solve 2x2:1d2b3d4b
  gridsmith solve collection.sdm --format jsonl -o solved.jsonl
  gridsmith solve puzzle.txt --engine groebner --no-presolve --time-limit 5)");
  on_run(command, [arguments, for_groebner] {
    for (const CLI::Option* option : for_groebner) {
      if (option->empty() || arguments->solving.engine == "groebner") continue;
      throw Error(option->get_name() + " is only for --engine groebner");
    }
    return commands::solve(arguments->batch, arguments->solving);
  });
}

void add_grade(CLI::App& app, const SharedArguments& arguments) {
  Batch& batch = arguments->batch;
  CLI::App& command =
      add_stream(app, "grade", "Give each puzzle's level, score and techniques", batch);
  add_format(command, batch, {"text", "jsonl", "csv"});
  command
      .add_option("--plot", arguments->plot, "Also draw the scores by level, as SVG, PNG or PDF")
      ->type_name("FILE");
  add_effort(command, batch.limits.effort);
  command.footer(
      R"(Only a puzzle with exactly one solution has a grade; any other gives exit status 1.
Examples:
  gridsmith grade puzzle.txt
  sgt-unequal --generate 10 5dk | gridsmith grade
  gridsmith grade collection.sdm --format csv -o grades.csv --plot scores.svg)");
  on_run(command, [arguments] { return commands::grade(arguments->batch, arguments->plot); });
}

void add_wording(CLI::App& command, std::string& language, std::string& path) {
  command.add_option("--language", language, "Tell the steps in en, de, fr, es or it")
      ->type_name("TAG");
  command.add_option("--wording", path, "Other words for the steps, such as a translation")
      ->type_name("FILE");
}

void add_explain(CLI::App& app, const SharedArguments& arguments) {
  Batch& batch = arguments->batch;
  CLI::App& command =
      add_stream(app, "explain", "Solve puzzles step by step, in plain words", batch);
  add_format(command, batch, {"text", "jsonl"});
  command.get_option("-o")->description("Write to a file; a .pdf gets pictures");
  command.add_flag("--bounds", arguments->explaining.bounds,
                   "Futoshiki: show only the bounds that the signs put on each cell");
  command.add_flag("--all", arguments->explaining.all,
                   "Tell every move of every round of the grade, not one short path");
  add_wording(command, arguments->explaining.language, arguments->explaining.wording);
  command.add_flag("--print-wording", arguments->print_wording,
                   "Only print the language's wording, to be edited or translated");
  add_effort(command, batch.limits.effort);
  command.footer(R"(Examples:
  gridsmith generate futoshiki --size 5 --level hard | gridsmith explain
  gridsmith explain puzzle.txt -o steps.pdf
  gridsmith explain puzzle.txt --format jsonl
  gridsmith explain puzzle.txt --bounds)");
  on_run(command, [arguments] {
    if (!arguments->print_wording)
      return commands::explain(arguments->batch, arguments->explaining);
    if (!arguments->batch.output.empty()) throw Error("--print-wording writes to standard output");
    for (const auto& [key, text] : wording(arguments->explaining.language))
      std::cout << key << " = " << text << "\n";
    if (!std::cout.flush()) throw Error("cannot write to standard output");
    return Counts();
  });
}

void add_hint(CLI::App& app, const SharedArguments& arguments) {
  Batch& batch = arguments->batch;
  commands::HintOptions& options = arguments->hinting;
  CLI::App& command =
      add_stream(app, "hint", "Name a player's mistakes, or give the easiest next step", batch);
  add_format(command, batch, {"text", "jsonl"});
  add_choice(command, "--strength", "S", options.strength, {"where", "technique", "step"},
             "where to look, also the technique, or the whole step (default)");
  command
      .add_option("--position", options.position,
                  "The player's progress, as a half-filled drawing or JSON; - is standard input")
      ->type_name("FILE");
  add_wording(command, options.language, options.wording);
  add_effort(command, batch.limits.effort);
  command.footer(
      R"(Progress is drawn in the puzzle, or is in its fields "position" and "candidates". In a lone drawing
of a Latin kind, every digit counts as a given: give --position to have mistakes named.
Examples:
  gridsmith hint half-done.txt --strength where
  gridsmith hint puzzle.txt --position mine.txt
  gridsmith hint positions.jsonl --format jsonl)");
  on_run(command, [arguments] { return commands::hint(arguments->batch, arguments->hinting); });
}

void add_check(CLI::App& app, const SharedArguments& arguments) {
  CLI::App& command =
      *app.add_subcommand("check", "Check answers by the rules, and name the first rule broken");
  add_sources(command, arguments->batch,
              R"(Puzzles, each with an "answer" or "solution" unless --answers is given)");
  command
      .add_option("--answers", arguments->answers,
                  "Answers as JSON Lines, CSV, text or a solver's output, matched by id or order")
      ->type_name("FILE");
  command
      .add_option("--answer-field", arguments->answer_field,
                  "Judge only this field (default: answer, or else solution)")
      ->type_name("NAME");
  command.add_flag("--reward", arguments->with_reward,
                   "Also score each answer from 0 to 1, and name the first wrong move");
  add_format(command, arguments->batch, {"text", "jsonl"});
  add_effort(command, arguments->batch.limits.effort);
  command.footer(R"(An answer may be free text, of which the final grid or list of moves is judged.
Examples:
  gridsmith check submitted.jsonl
  gridsmith check puzzles.jsonl --answers answers.jsonl --format jsonl
  gridsmith check puzzles.jsonl --answers replies.jsonl --answer-field response --reward
  gridsmith convert puzzle.txt --format dimacs | cadical | gridsmith check puzzle.txt --answers -
  gridsmith check puzzles.sdm --answers solved.sdm)");
  on_run(command, [arguments] {
    const auto mark = arguments->with_reward ? commands::reward : commands::check;
    return mark(arguments->batch, arguments->answers, arguments->answer_field);
  });
}

void add_convert(CLI::App& app, const SharedArguments& arguments) {
  CLI::App& command =
      add_stream(app, "convert", "Write puzzles in another format", arguments->batch);
  add_any_format(command, arguments->batch, absl::StrJoin(formats(), ", ") + " (default: text)");
  add_prompting(command, arguments->prompting);
  add_effort(command, arguments->batch.limits.effort);
  command.footer(R"(The last four formats are for other solvers.
Examples:
  gridsmith convert typed.txt --format jsonl
  gridsmith convert puzzles.jsonl --format tatham
  gridsmith convert puzzles.jsonl --prompt --trace --format jsonl
  qqwing --generate 5 | gridsmith convert --format puzzlink
  gridsmith convert puzzle.txt --format dimacs | cadical -q
  gridsmith convert puzzles.jsonl --format minizinc -o set.mzn   (set-1.mzn, set-2.mzn, ...))");
  on_run(command, [arguments] {
    const Prompting& added = arguments->prompting;
    return added.prompt || added.trace ? commands::add_prompts(arguments->batch, added)
                                       : commands::convert(arguments->batch);
  });
}

void add_render(CLI::App& app, const SharedArguments& arguments) {
  CLI::App& command = add_stream(
      app, "render", "Draw puzzles as SVG, PNG, PDF or EPS, or as HTML to play", arguments->batch);
  commands::RenderOptions& options = arguments->rendering;
  command.get_option("-o")->required()->description("Ends in .svg, .png, .pdf, .eps or .html");
  command.add_flag("--solution", options.solved, "Draw each puzzle solved");
  add_number(command, "--width", "MM", options.width_mm, Between<double>{10, 1000},
             "Of each picture, with its margin (default: 10.6 a cell)");
  add_number(command, "--dpi", "N", options.dpi, Between<int>{30, 2400}, "Of a PNG (default: 300)");
  command.add_flag("--pure-black", options.pure_black, "Black ink alone, as presses want it");
  add_effort(command, arguments->batch.limits.effort);
  command.footer(R"(Several puzzles become the pages of a PDF, or NAME-01.svg to NAME-12.svg, say.
Examples:
  gridsmith generate kakuro --size 8 | gridsmith render -o kakuro.svg
  gridsmith render puzzles.jsonl --solution -o answers.pdf
  gridsmith render puzzles.jsonl --width 85 --pure-black -o week.eps
  gridsmith generate hashi --level medium | gridsmith render -o puzzle.html)");
  on_run(command, [arguments] { return commands::render(arguments->batch, arguments->rendering); });
}

}  // namespace

void add_streaming_commands(CLI::App& app) {
  const auto arguments = std::make_shared<StreamArguments>();
  for (const auto add :
       {add_solve, add_grade, add_explain, add_hint, add_check, add_convert, add_render})
    add(app, arguments);
}

}  // namespace gridsmith::cli
