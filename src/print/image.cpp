#include "print/image.h"

#include <algorithm>
#include <cmath>

#include "core/input.h"
#include "print/bytes.h"
#include "print/glib.h"
#include "print/surface.h"
#include "print/svg.h"

namespace gridsmith::internal::print {

struct Artwork {
  std::string path;
  Point size;
  /// It has one of these two.
  Surface raster;
  std::optional<Svg> svg;
};

namespace {

void check_pixels(int64_t width, int64_t height) {
  if (std::max(width, height) > kMostPixelsASide ||
      width * height > kMostMegapixels * int64_t{1'000'000}) {
    fail("it is ", width, " by ", height, " pixels, and the limits are ", kMostPixelsASide,
         " a side and ", kMostMegapixels, " million in all");
  }
}

// The decoder takes the memory for any size, fills in what a file lacks, and turns CMYK into
// colours that are far too bright. These two look first.

void check_png(std::string_view bytes) {
  check_pixels(big_endian(bytes, 16, 4), big_endian(bytes, 20, 4));
  for (size_t at = 8; big_endian(bytes, at + 4, 4) != big_endian("IEND", 0, 4);) {
    at += 12 + big_endian(bytes, at, 4);
  }
}

void check_jpeg(std::string_view bytes) {
  constexpr int kFill = 0xFF;
  constexpr int kStartOfScan = 0xDA;
  size_t at = 2;
  for (int64_t marker = 0; (marker = big_endian(bytes, at + 1, 1)) != kStartOfScan;) {
    const bool is_frame = marker >= 0xC0 && marker <= 0xCF && (marker == 0xC0 || marker % 4 != 0);
    if (is_frame) {
      check_pixels(big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2));
      if (big_endian(bytes, at + 9, 1) == 4) fail("it is in CMYK: save it in RGB");
    }
    at += marker == kFill ? 1 : 2 + big_endian(bytes, at + 2, 2);
  }
  if (bytes.find("\xFF\xD9", at) == std::string_view::npos) fail("the file is cut short");
}

Surface surface_of(const GdkPixbuf* pixbuf) {
  const int width = gdk_pixbuf_get_width(pixbuf);
  const int height = gdk_pixbuf_get_height(pixbuf);
  const int channels = gdk_pixbuf_get_n_channels(pixbuf);
  Surface surface = owned(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
  uint32_t* to = pixels_of(surface).data();
  for (size_t row = 0; row < static_cast<size_t>(height); ++row) {
    const uint8_t* from = gdk_pixbuf_read_pixels(pixbuf) + row * gdk_pixbuf_get_rowstride(pixbuf);
    for (int column = 0; column < width; ++column, from += channels) {
      const uint32_t alpha = channels == 4 ? from[3] : 255;
      const auto part = [&](int channel) { return (from[channel] * alpha + 127) / 255; };
      *to++ = alpha << 24 | part(0) << 16 | part(1) << 8 | part(2);
    }
  }
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

Surface decode_raster(std::string_view bytes, const char* type) {
  const auto loader = owned_object(
      or_throw([&](GError** error) { return gdk_pixbuf_loader_new_with_type(type, error); }));
  or_throw([&](GError** error) {
    return gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                                   bytes.size(), error) != 0 &&
           gdk_pixbuf_loader_close(loader.get(), error) != 0;
  });
  GdkPixbuf* const pixbuf = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (pixbuf == nullptr) fail("the file is damaged");
  return surface_of(owned_object(gdk_pixbuf_apply_embedded_orientation(pixbuf)).get());
}

Artwork decode_artwork(const std::string& path, const std::string& bytes) {
  const bool is_png = bytes.starts_with("\x89PNG");
  if (is_png || bytes.starts_with("\xFF\xD8")) {
    is_png ? check_png(bytes) : check_jpeg(bytes);
    const Surface raster = decode_raster(bytes, is_png ? "png" : "jpeg");
    const Point size = {static_cast<double>(cairo_image_surface_get_width(raster.get())),
                        static_cast<double>(cairo_image_surface_get_height(raster.get()))};
    return {path, size, raster};
  }
  const size_t first = bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  if (first == std::string::npos || bytes[first] != '<') {
    fail("it is not a PNG, a JPEG or an SVG in UTF-8");
  }
  const Svg svg(path, bytes.substr(first));
  return {path, svg.size(), nullptr, svg};
}

/// Pixels to the point. More than 600 dpi would only make files large and slow.
double density_of(const Image& image) {
  constexpr double kFinest = 600 / kInch;
  if (image.art->raster) return std::min(1 / fill_scale(image), kFinest);
  constexpr double kPixelsWanted = 12e6;
  return std::clamp(std::sqrt(kPixelsWanted / (image.width * image.height)), 300 / kInch, kFinest);
}

}  // namespace

std::shared_ptr<const Artwork> read_artwork(const std::string& path) {
  const std::string bytes = file_bytes(path, "a picture", kMostArtworkMegabytes);
  try {
    return std::make_shared<const Artwork>(decode_artwork(path, bytes));
  } catch (const Error& error) {
    fail("cannot read ", path, " as a picture: ", error.what());
  }
}

Point natural_size(const Artwork& art) { return art.size; }
bool is_raster(const Artwork& art) { return art.raster != nullptr; }
const std::string& path_of(const Artwork& art) { return art.path; }

double fill_scale(const Image& image) {
  return std::max(image.width / image.art->size.x, image.height / image.art->size.y);
}

Surface flattened(const Image& image) {
  const Artwork& art = *image.art;
  const double density = density_of(image);
  const auto dots = [&](double length) {
    return std::max(1, static_cast<int>(std::ceil(length * density - 1e-6)));
  };
  const int width = dots(image.width);
  const int height = dots(image.height);
  Surface surface = owned(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  const Context context = context_on(surface);
  cairo_t* const cairo = context.get();
  cairo_set_source_rgb(cairo, image.behind.red, image.behind.green, image.behind.blue);
  cairo_paint(cairo);
  // Whole pixels are cropped, so that a raster at its own density is copied and not blurred.
  const double scale = std::max(width / art.size.x, height / art.size.y);
  cairo_translate(cairo, std::trunc((width - scale * art.size.x) / 2),
                  std::trunc((height - scale * art.size.y) / 2));
  cairo_scale(cairo, scale, scale);
  if (art.svg) {
    try {
      art.svg->draw(cairo);
    } catch (const Error& error) {
      fail("cannot draw ", art.path, ": ", error.what());
    }
  } else {
    cairo_set_source_surface(cairo, art.raster.get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_paint(cairo);
  }
  require_success(cairo_status(cairo));
  return surface;
}

}  // namespace gridsmith::internal::print
