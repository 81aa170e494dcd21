#include "print/renderer.h"

#include "core/text.h"
#include "print/figure.h"

namespace gridsmith::internal::print {

Renderer::Renderer(std::string path) : path_(std::move(path)), extension_(extension_of(path_)) {
  if (extension_ != ".svg" && extension_ != ".png" && extension_ != ".pdf") {
    fail("cannot tell the format of '", path_, "': end its name in .svg, .png or .pdf");
  }
}

void Renderer::add(const Puzzle& puzzle, const Solution* solution) {
  constexpr double kCell = 30;
  const Picture picture = padded(draw_figure(type_, puzzle, solution, kCell), kCell / 2);
  if (extension_ == ".pdf") {
    pdf_.add_page(picture);
  } else {
    if (count_ > 0) save_held_image(numbered_path());
    held_image_ = extension_ == ".svg" ? svg_file(picture) : png_file(picture);
  }
  ++count_;
}

std::vector<std::string> Renderer::finish() {
  if (count_ == 0) return {};
  if (extension_ == ".pdf") {
    save_file(path_, pdf_.finish());
    return {path_};
  }
  save_held_image(count_ == 1 ? path_ : numbered_path());
  return written_;
}

void Renderer::save_held_image(const std::string& path) {
  save_file(path, held_image_);
  written_.push_back(path);
}

std::string Renderer::numbered_path() const {
  return std::string(path_).insert(path_.size() - extension_.size(), cat("-", count_));
}

}  // namespace gridsmith::internal::print
