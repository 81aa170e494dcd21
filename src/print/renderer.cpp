#include "print/renderer.h"

#include "print/figure.h"
#include "print/ghostscript.h"

namespace gridsmith::internal::print {

Picture draw_alone(Typesetter& type, const Puzzle& puzzle, const Solution* solution,
                   std::optional<double> width) {
  const double cell = width ? *width / (puzzle.extent().x + 1) : 30;
  return padded(draw_figure(type, puzzle, solution, cell), cell / 2);
}

Renderer::Renderer(std::string path, RenderSettings settings)
    : path_(std::move(path)),
      format_(format_of(path_)),
      settings_(settings),
      pdf_(settings.pure_black) {
  if (format_ != Format::kPdf) {
    files_.emplace(path_);
  } else if (settings.pure_black) {
    require_ghostscript("a PDF in pure black");
  }
}

void Renderer::declare_files(FileGuard& files) const {
  format_ == Format::kPdf ? files.writes_output(path_) : files.writes_numbered(path_);
}

void Renderer::add(const Puzzle& puzzle, const Solution* solution) {
  const Picture picture = draw_alone(type_, puzzle, solution, settings_.width);
  is_empty_ = false;
  if (!files_) return pdf_.add_page(picture);
  const double dpi = settings_.dpi.value_or(usual_dpi(picture));
  files_->add(picture_file(picture, format_, {dpi, settings_.pure_black}));
}

std::vector<std::string> Renderer::finish(const Budget& budget) {
  if (is_empty_) return {};
  if (files_) return files_->finish(budget);
  save_file(path_, settings_.pure_black ? pure_black_pdf(pdf_.finish(), budget) : pdf_.finish());
  return {path_};
}

}  // namespace gridsmith::internal::print
