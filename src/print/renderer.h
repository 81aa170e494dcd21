#pragma once

#include <string>
#include <vector>

#include "core/file_guard.h"
#include "print/files.h"
#include "print/typesetter.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal::print {

/// With a margin, and with `solution` written in unless that is null.
Picture draw_alone(Typesetter& type, const Puzzle& puzzle, const Solution* solution);

/// Draws puzzles, each by itself, in the format that a path's extension names. Several puzzles
/// become the pages of a PDF, or the files NAME-1.svg, NAME-2.svg and so on.
class Renderer {
 public:
  /// Throws an Error unless the path ends in .svg, .png or .pdf.
  explicit Renderer(std::string path);

  void declare_files(FileGuard& files) const;
  /// With `solution` written in, unless that is null.
  void add(const Puzzle& puzzle, const Solution* solution);
  /// Writes what is left, and gives the paths of all files written.
  std::vector<std::string> finish();

 private:
  void save_held_image(const std::string& path);

  std::string path_;
  Format format_;
  Typesetter type_;
  Pdf pdf_;
  /// The latest image waits, since its name depends on whether another follows.
  std::string held_image_;
  int count_ = 0;
  std::vector<std::string> written_;
};

}  // namespace gridsmith::internal::print
