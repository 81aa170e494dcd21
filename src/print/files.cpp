#include "print/files.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <numbers>

#include <absl/strings/str_replace.h>
#include <xxhash.h>

#include "core/output.h"
#include "core/text.h"
#include "print/ghostscript.h"
#include "print/glyphs.h"
#include "print/image.h"
#include "print/surface.h"

namespace gridsmith::internal::print {
namespace {

std::string digest_of(const void* bytes, size_t size) {
  return cat(absl::Hex(XXH3_64bits(bytes, size), absl::kZeroPad16));
}

double lightness(Colour colour) {
  return colour.green + 0.3 * (colour.red - colour.green) + 0.11 * (colour.blue - colour.green);
}

void make_grey(const Surface& image) {
  for (uint32_t& pixel : pixels_of(image)) {
    const auto part = [&](int shift) { return static_cast<double>(pixel >> shift & 255); };
    pixel = 0x010101 * std::lround(lightness({part(16), part(8), part(0)}));
  }
  cairo_surface_mark_dirty(image.get());
}

/// Lets a PDF hold once the pixels that several pages show.
void identify(const Surface& image) {
  const std::span<const uint32_t> pixels = pixels_of(image);
  const std::string id = cat(digest_of(pixels.data(), pixels.size_bytes()), " ",
                             cairo_image_surface_get_width(image.get()));
  char* const kept = strdup(id.c_str());
  cairo_surface_set_mime_data(image.get(), CAIRO_MIME_TYPE_UNIQUE_ID,
                              reinterpret_cast<unsigned char*>(kept), id.size(), std::free, kept);
}

void finish_surface(const Surface& surface) {
  cairo_surface_finish(surface.get());
  require_success(cairo_surface_status(surface.get()));
}

class Painter {
 public:
  Painter(const Surface& surface, bool is_grey)
      : cairo_(cairo_create(surface.get())), is_grey_(is_grey) {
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
  void use(Colour colour) {
    if (is_grey_) colour = grey(1 - lightness(colour));
    cairo_set_source_rgb(cairo_, colour.red, colour.green, colour.blue);
  }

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

  void draw(const Image& image) {
    if (image.width <= 0 || image.height <= 0) return;
    const Surface pixels = flattened(image);
    if (is_grey_) make_grey(pixels);
    identify(pixels);
    const int width = cairo_image_surface_get_width(pixels.get());
    const int height = cairo_image_surface_get_height(pixels.get());
    cairo_save(cairo_);
    cairo_translate(cairo_, image.corner.x, image.corner.y);
    cairo_scale(cairo_, image.width / width, image.height / height);
    cairo_set_source_surface(cairo_, pixels.get(), 0, 0);
    // Any other filter has a PDF ask for interpolation, which preflight programs report.
    if (cairo_surface_get_type(cairo_get_target(cairo_)) != CAIRO_SURFACE_TYPE_IMAGE) {
      cairo_pattern_set_filter(cairo_get_source(cairo_), CAIRO_FILTER_NEAREST);
    }
    cairo_paint(cairo_);
    cairo_restore(cairo_);
  }

  cairo_t* cairo_;
  bool is_grey_;
};

/// Overwrites every run from `opening` to `closing` with spaces, which keeps the file's offsets.
void blank_entries(std::string& pdf, std::string_view opening, std::string_view closing,
                   size_t from = 0) {
  for (size_t at = pdf.find(opening, from); at != std::string::npos; at = pdf.find(opening, at)) {
    const size_t length = pdf.find(closing, at) + closing.size() - at;
    pdf.replace(at, length, length, ' ');
  }
}

/// Cairo gives the glyphs of every SVG the same ids, which clash when two are put in one web page,
/// and numbers surfaces by how many the process has made. Ids from the content do neither.
std::string with_own_ids(const std::string& svg) {
  constexpr std::string_view kOpening = " id=\"";
  std::vector<std::string> ids;
  for (size_t at = svg.find(kOpening); at != std::string::npos; at = svg.find(kOpening, at)) {
    at += kOpening.size();
    ids.push_back(svg.substr(at, svg.find('"', at) - at));
  }
  const auto renamed = [&](const std::string& prefix) {
    std::vector<std::pair<std::string, std::string>> names;
    for (size_t i = 0; i < ids.size(); ++i) {
      for (const auto& [before, after] : {std::pair("id=\"", '"'), {"\"#", '"'}, {"(#", ')'}}) {
        names.emplace_back(cat(before, ids[i], after), cat(before, prefix, i, after));
      }
    }
    return absl::StrReplaceAll(svg, names);
  };
  const std::string plain = renamed("");
  return renamed(cat("g", digest_of(plain.data(), plain.size()), "-"));
}

void paint_on_white(const Surface& surface, const Picture& picture, const FileOptions& options,
                    double scale = 1) {
  Painter painter(surface, options.pure_black);
  painter.whiten();
  painter.paint(picture, scale);
}

std::string svg_file(const Picture& picture, const FileOptions& options) {
  std::string bytes;
  const Surface surface = owned(
      cairo_svg_surface_create_for_stream(append_bytes, &bytes, picture.width, picture.height));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  paint_on_white(surface, picture, options);
  finish_surface(surface);
  return with_own_ids(bytes);
}

std::string eps_file(const Picture& picture, const FileOptions& options) {
  std::string bytes;
  const Surface surface = owned(
      cairo_ps_surface_create_for_stream(append_bytes, &bytes, picture.width, picture.height));
  cairo_ps_surface_set_eps(surface.get(), 1);
  paint_on_white(surface, picture, options);
  finish_surface(surface);
  // The date would make each file differ, and Cairo gives the size only in whole points.
  const size_t date = bytes.find("%%CreationDate");
  const double top = std::ceil(picture.height);
  return bytes.replace(
      date, bytes.find('\n', date) - date,
      cat("%%HiResBoundingBox: 0 ", top - picture.height, " ", picture.width, " ", top));
}

std::string png_file(const Picture& picture, const FileOptions& options) {
  const double scale = options.dpi / kInch;
  const auto dots = [&](double length) { return std::max(1L, std::lround(length * scale)); };
  const int64_t width = dots(picture.width);
  const int64_t height = dots(picture.height);
  if (std::max(width, height) > kMostPixelsASide || width * height > kMostMegapixels * 1'000'000) {
    fail("a PNG of ", width, " by ", height, " pixels is past the limits of ", kMostPixelsASide,
         " a side and ", kMostMegapixels, " million in all: lower the width or the dpi");
  }
  const Surface surface = owned(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  paint_on_white(surface, picture, options, scale);
  return encode_png(surface, options.dpi, options.pure_black);
}

}  // namespace

struct Pdf::State {
  bool is_grey = false;
  std::string bytes;
  Surface surface = owned(cairo_pdf_surface_create_for_stream(append_bytes, &bytes, 1, 1));
};

Pdf::Pdf(bool is_grey) : state_(std::make_unique<State>()) {
  state_->is_grey = is_grey;
  cairo_pdf_surface_restrict_to_version(state_->surface.get(), CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
}

Pdf::~Pdf() = default;

void Pdf::add_page(const Picture& page) {
  cairo_pdf_surface_set_size(state_->surface.get(), page.width, page.height);
  Painter(state_->surface, state_->is_grey).paint(page);
  cairo_surface_show_page(state_->surface.get());
}

std::string Pdf::finish() {
  finish_surface(state_->surface);
  // Cairo has no switch for either: it names itself, and declares each page a transparency group
  // even when all ink is opaque.
  blank_entries(state_->bytes, "/Producer (cairo ", "))");
  blank_entries(state_->bytes, "/Group <<\n      /Type /Group", ">>");
  // Ghostscript takes the Info that is now empty for a fault.
  blank_entries(state_->bytes, "/Info ", " R", state_->bytes.rfind("trailer"));
  return std::move(state_->bytes);
}

bool has_extension(const std::string& path, std::string_view extension) {
  return lower_case(path).ends_with(extension);
}

namespace {

std::optional<Format> format_by_extension(const std::string& path) {
  if (has_extension(path, ".svg")) return Format::kSvg;
  if (has_extension(path, ".png")) return Format::kPng;
  if (has_extension(path, ".pdf")) return Format::kPdf;
  if (has_extension(path, ".eps")) return Format::kEps;
  return std::nullopt;
}

}  // namespace

Format format_named(std::string_view name) {
  if (const std::optional<Format> format = format_by_extension(cat("picture.", name)))
    return *format;
  fail("a picture's format is svg, png, pdf or eps, not '", name, "'");
}

Format format_of(const std::string& path) {
  if (const std::optional<Format> format = format_by_extension(path)) return *format;
  fail("cannot tell the format of '", path, "': end its name in .svg, .png, .pdf or .eps");
}

std::string picture_file(const Picture& picture, Format format, const FileOptions& options) {
  if (format == Format::kSvg) return svg_file(picture, options);
  if (format == Format::kPng) return png_file(picture, options);
  if (format == Format::kEps) return eps_file(picture, options);
  Pdf pdf(options.pure_black);
  pdf.add_page(picture);
  return options.pure_black ? pure_black_pdf(pdf.finish()) : pdf.finish();
}

double usual_dpi(const Picture& picture) {
  constexpr double kMostDots = 6000;
  return std::min(FileOptions().dpi, kMostDots * kInch / std::max(picture.width, picture.height));
}

void save_file(const std::string& path, const std::string& bytes) {
  Output output(path);
  output.write(bytes);
  output.commit();
}

}  // namespace gridsmith::internal::print
