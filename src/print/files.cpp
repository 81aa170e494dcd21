#include "print/files.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "core/output.h"
#include "core/text.h"
#include "print/glyphs.h"

namespace gridsmith::internal::print {
namespace {

using SurfacePtr = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

SurfacePtr owned(cairo_surface_t* surface) { return {surface, cairo_surface_destroy}; }

void require_success(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) fail("cannot draw: ", cairo_status_to_string(status));
}

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

void finish_surface(const SurfacePtr& surface) {
  cairo_surface_finish(surface.get());
  require_success(cairo_surface_status(surface.get()));
}

class Painter {
 public:
  explicit Painter(const SurfacePtr& surface) : cairo_(cairo_create(surface.get())) {
    cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
  }
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter() { cairo_destroy(cairo_); }

  void whiten() {
    use(kWhite);
    cairo_paint(cairo_);
  }

  void paint(const Picture& picture, double scale = 1) {
    cairo_scale(cairo_, scale, scale);
    for (const Mark& mark : picture.marks) std::visit([this](auto& one) { draw(one); }, mark);
    require_success(cairo_status(cairo_));
  }

 private:
  void use(Colour colour) { cairo_set_source_rgb(cairo_, colour.red, colour.green, colour.blue); }

  void ink_path(const std::optional<Colour>& fill, const std::optional<Pen>& pen) {
    if (fill) {
      use(*fill);
      cairo_fill_preserve(cairo_);
    }
    if (pen) {
      use(pen->colour);
      cairo_set_line_width(cairo_, pen->width);
      cairo_stroke_preserve(cairo_);
    }
    cairo_new_path(cairo_);
  }

  void draw(const Shape& shape) {
    for (const Point point : shape.points) cairo_line_to(cairo_, point.x, point.y);
    if (shape.closed) cairo_close_path(cairo_);
    cairo_set_line_join(cairo_, shape.closed ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
    ink_path(shape.fill, shape.pen);
  }

  void draw(const Disc& disc) {
    cairo_arc(cairo_, disc.centre.x, disc.centre.y, disc.radius, 0, 2 * std::numbers::pi);
    ink_path(disc.fill, disc.pen);
  }

  void draw(const TextLine& line) {
    cairo_save(cairo_);
    use(line.colour);
    cairo_move_to(cairo_, line.origin.x, line.origin.y);
    if (line.turned) cairo_rotate(cairo_, std::numbers::pi / 2);
    pango_cairo_show_layout_line(cairo_, line.glyphs->line);
    cairo_restore(cairo_);
    cairo_new_path(cairo_);
  }

  cairo_t* cairo_;
};

/// Overwrites every run from `opening` to `closing` with spaces, which keeps the file's offsets.
void blank_entries(std::string& pdf, std::string_view opening, std::string_view closing) {
  for (size_t at = pdf.find(opening); at != std::string::npos; at = pdf.find(opening, at)) {
    const size_t length = pdf.find(closing, at) + closing.size() - at;
    pdf.replace(at, length, length, ' ');
  }
}

std::string svg_file(const Picture& picture) {
  std::string bytes;
  const SurfacePtr surface = owned(
      cairo_svg_surface_create_for_stream(append_bytes, &bytes, picture.width, picture.height));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  Painter painter(surface);
  painter.whiten();
  painter.paint(picture);
  finish_surface(surface);
  return bytes;
}

std::string png_file(const Picture& picture) {
  constexpr double kDotsPerInch = 300;
  constexpr double kMostDots = 6000;
  const double scale =
      std::min(kDotsPerInch / kInch, kMostDots / std::max(picture.width, picture.height));
  const auto dots = [&](double length) { return static_cast<int>(std::lround(length * scale)); };
  const SurfacePtr surface = owned(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, dots(picture.width), dots(picture.height)));
  Painter painter(surface);
  painter.whiten();
  painter.paint(picture, scale);
  std::string bytes;
  require_success(cairo_surface_write_to_png_stream(surface.get(), append_bytes, &bytes));
  return bytes;
}

}  // namespace

struct Pdf::State {
  std::string bytes;
  SurfacePtr surface = owned(cairo_pdf_surface_create_for_stream(append_bytes, &bytes, 1, 1));
};

Pdf::Pdf() : state_(std::make_unique<State>()) {
  cairo_pdf_surface_restrict_to_version(state_->surface.get(), CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
}

Pdf::~Pdf() = default;

void Pdf::add_page(const Picture& page) {
  cairo_pdf_surface_set_size(state_->surface.get(), page.width, page.height);
  Painter(state_->surface).paint(page);
  cairo_surface_show_page(state_->surface.get());
}

std::string Pdf::finish() {
  finish_surface(state_->surface);
  // Cairo has no switch for either: it names itself, and declares each page a transparency group
  // even when all ink is opaque.
  blank_entries(state_->bytes, "/Producer (cairo ", "))");
  blank_entries(state_->bytes, "/Group <<\n      /Type /Group", ">>");
  return std::move(state_->bytes);
}

bool has_extension(const std::string& path, std::string_view extension) {
  return lower_case(path).ends_with(extension);
}

Format format_of(const std::string& path) {
  if (has_extension(path, ".svg")) return Format::kSvg;
  if (has_extension(path, ".png")) return Format::kPng;
  if (has_extension(path, ".pdf")) return Format::kPdf;
  fail("cannot tell the format of '", path, "': end its name in .svg, .png or .pdf");
}

std::string picture_file(const Picture& picture, Format format) {
  if (format == Format::kSvg) return svg_file(picture);
  if (format == Format::kPng) return png_file(picture);
  Pdf pdf;
  pdf.add_page(picture);
  return pdf.finish();
}

void save_file(const std::string& path, const std::string& bytes) {
  Output output(path);
  output.write(bytes);
  output.commit();
}

}  // namespace gridsmith::internal::print
