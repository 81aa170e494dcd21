#pragma once

#include <memory>
#include <string>

#include "print/picture.h"

namespace gridsmith::internal::print {

/// A PDF with its fonts embedded, and no metadata or transparency. The same pages give the same
/// bytes. Pages may differ in size.
class Pdf {
 public:
  Pdf();
  ~Pdf();

  void add_page(const Picture& page);
  /// The whole file. Call it once, last.
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Both are on white. The SVG holds its text as outlines, so it needs no font.
std::string svg_file(const Picture& picture);
std::string png_file(const Picture& picture);

/// A path's extension in lower case, such as ".pdf".
std::string extension_of(const std::string& path);

/// Replaces the file only once all of it is written.
void save_file(const std::string& path, const std::string& bytes);

}  // namespace gridsmith::internal::print
