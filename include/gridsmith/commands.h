#pragma once

#include <optional>
#include <string>

#include "gridsmith/generate.h"
#include "gridsmith/reward.h"
#include "gridsmith/run.h"

/// The program's commands that stream puzzles, as the manual describes them. They work on all
/// threads in bounded memory, and write in the order of the input.
namespace gridsmith::commands {

struct GenerateExtras {
  /// A corpus to store the puzzles in. They are then written only if a format or output is given.
  std::optional<std::string> corpus{};
  /// Draw a seed and report it. A corpus remembers it for the same request.
  bool draw_seed = false;
  Prompting prompting{};
};
/// Threads and limits are those of `options`. What a run that is cut short has made is kept.
Counts generate(const GenerateOptions& options, const Batch& batch,
                const GenerateExtras& extras = {});

struct SolveOptions {
  /// "auto", "dlx" or "groebner". The rest is for the last alone.
  std::string engine = "auto";
  bool presolve = true;
  Seconds time_each{30};
  bool report_stats = false;
};
Counts solve(const Batch& batch, const SolveOptions& options = {});

/// `plot` is an SVG, PNG or PDF file to draw the scores in.
Counts grade(const Batch& batch, const std::string& plot = "");

struct ExplainOptions {
  /// Only what the signs say.
  bool bounds = false;
  /// As in Telling.
  bool all = false;
  /// A file of lines `key = text`, which replace those of `wording()`.
  std::string wording{};
  /// As for `wording()`. It serves for the keys that the file lacks.
  std::string language{};
};
/// An output that ends in .pdf gets pictures.
Counts explain(const Batch& batch, const ExplainOptions& options = {});

struct HintOptions {
  /// "where", "technique" or "step".
  std::string strength = "step";
  /// A file with the player's position, instead of each puzzle's own.
  std::string position{};
  std::string wording{};
  std::string language{};
};
Counts hint(const Batch& batch, const HintOptions& options = {});

/// Judges each puzzle's own answer, or those in the file `answers`. `field` is the one to judge.
Counts check(const Batch& batch, const std::string& answers = "", const std::string& field = "");
/// The same with each answer's score, as `judge` gives it.
Counts reward(const Batch& batch, const std::string& answers = "", const std::string& field = "");

Counts convert(const Batch& batch);
/// Converts to text, JSON Lines or CSV, with prompts and traces.
Counts add_prompts(const Batch& batch, const Prompting& prompting);

struct RenderOptions {
  bool solved = false;
  /// Of each picture with its margin, from 10 to 1000. If left out, a cell is 30 points.
  std::optional<double> width_mm{};
  /// For PNG alone, from 30 to 2400. If left out, 300, or less to keep to 6000 pixels a side.
  std::optional<int> dpi{};
  /// Black ink alone in PDF, which takes Ghostscript, and in EPS. One channel of grey in PNG.
  bool pure_black = false;
};
/// The output ends in .svg, .png, .pdf or .eps; or in .html for a player, which takes no options.
Counts render(const Batch& batch, const RenderOptions& options);
Counts render(const Batch& batch, bool solved = false);

}  // namespace gridsmith::commands
