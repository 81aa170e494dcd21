#include "print/renderer.h"

#include "print/figure.h"

namespace gridsmith::internal::print {

Picture draw_alone(Typesetter& type, const Puzzle& puzzle, const Solution* solution) {
  constexpr double kCell = 30;
  return padded(draw_figure(type, puzzle, solution, kCell), kCell / 2);
}

Renderer::Renderer(std::string path) : path_(std::move(path)), format_(format_of(path_)) {}

void Renderer::declare_files(FileGuard& files) const {
  format_ == Format::kPdf ? files.writes_output(path_) : files.writes_numbered(path_);
}

void Renderer::add(const Puzzle& puzzle, const Solution* solution) {
  const Picture picture = draw_alone(type_, puzzle, solution);
  if (format_ == Format::kPdf) {
    pdf_.add_page(picture);
  } else {
    if (count_ > 0) save_held_image(numbered_path(path_, count_));
    held_image_ = picture_file(picture, format_);
  }
  ++count_;
}

std::vector<std::string> Renderer::finish() {
  if (count_ == 0) return {};
  if (format_ == Format::kPdf) {
    save_file(path_, pdf_.finish());
    return {path_};
  }
  save_held_image(count_ == 1 ? path_ : numbered_path(path_, count_));
  return written_;
}

void Renderer::save_held_image(const std::string& path) {
  save_file(path, held_image_);
  written_.push_back(path);
}

}  // namespace gridsmith::internal::print
