#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/text.h"
#include "print/libraries.h"
#include "print/picture.h"

// What the files of this folder that call Cairo share.
namespace gridsmith::internal::print {

using Surface = std::shared_ptr<cairo_surface_t>;
using Context = std::shared_ptr<cairo_t>;

inline Surface owned(cairo_surface_t* surface) { return {surface, cairo_surface_destroy}; }
inline Context context_on(const Surface& surface) {
  return {cairo_create(surface.get()), cairo_destroy};
}

inline void require_success(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) fail("cannot draw: ", cairo_status_to_string(status));
}

inline cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

/// Those of an image surface, row after row, as 0xAARRGGBB.
inline std::span<uint32_t> pixels_of(const Surface& image) {
  require_success(cairo_surface_status(image.get()));
  cairo_surface_flush(image.get());
  return {reinterpret_cast<uint32_t*>(cairo_image_surface_get_data(image.get())),
          static_cast<size_t>(cairo_image_surface_get_width(image.get())) *
              cairo_image_surface_get_height(image.get())};
}

/// Opaque pixels for exactly the image's box. An SVG gets 300 to 600 dpi, by the box's size.
Surface flattened(const Image& image);

/// The file of an opaque image surface. With `is_grey` it has one channel, taken from the green.
std::string encode_png(const Surface& image, double dpi, bool is_grey);

}  // namespace gridsmith::internal::print
