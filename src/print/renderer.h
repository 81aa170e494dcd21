#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/budget.h"
#include "core/file_guard.h"
#include "print/files.h"
#include "print/numbered_files.h"
#include "print/typesetter.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal::print {

/// With a margin, and with `solution` written in unless that is null. `width` includes the margin;
/// without it a cell is 30 points.
Picture draw_alone(Typesetter& type, const Puzzle& puzzle, const Solution* solution,
                   std::optional<double> width = {});

struct RenderSettings {
  /// As for draw_alone.
  std::optional<double> width;
  std::optional<double> dpi;
  bool pure_black = false;
};

/// Draws puzzles, each by itself, in the format that a path's extension names. Several puzzles
/// become the pages of a PDF, or the files NAME-01.svg to NAME-12.svg, say.
class Renderer {
 public:
  /// Throws an Error for a path that names no format, or if the settings need a missing program.
  explicit Renderer(std::string path, RenderSettings settings = {});

  void declare_files(FileGuard& files) const;
  /// With `solution` written in, unless that is null.
  void add(const Puzzle& puzzle, const Solution* solution);
  /// Writes the files, and gives their paths.
  std::vector<std::string> finish(const Budget& budget = Budget());

 private:
  std::string path_;
  Format format_;
  RenderSettings settings_;
  Typesetter type_;
  Pdf pdf_;
  /// For the other formats.
  std::optional<NumberedFiles> files_;
  bool is_empty_ = true;
};

}  // namespace gridsmith::internal::print
