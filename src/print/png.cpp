#include <memory>

#include <png.h>

#include "core/text.h"
#include "puzzle/request.h"

namespace gridsmith::internal {

Bitmap decode_png(const std::string& name, std::string file) {
  constexpr unsigned kLongestSide = 8000;
  Bitmap bitmap = {name, std::move(file)};
  png_image image = {.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_imagep)> closer(&image, png_image_free);
  const auto check = [&](int succeeded) {
    if (succeeded == 0) fail("cannot read ", name, " as a PNG picture: ", &image.message[0]);
  };
  check(png_image_begin_read_from_memory(&image, bitmap.file.data(), bitmap.file.size()));
  if (image.width > kLongestSide || image.height > kLongestSide) {
    fail(name, " is ", image.width, " by ", image.height, " pixels, and the limit is ",
         kLongestSide, " a side");
  }
  bitmap.size = {static_cast<int>(image.height), static_cast<int>(image.width)};
  bitmap.pixels.resize(bitmap.size.area());
  image.format = PNG_FORMAT_GRAY;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  const png_color white = {255, 255, 255};
  check(png_image_finish_read(&image, &white, bitmap.pixels.data(), 0, nullptr));
  return bitmap;
}

}  // namespace gridsmith::internal
