#pragma once

#include <memory>
#include <string>

#include "print/libraries.h"
#include "print/picture.h"

namespace gridsmith::internal::print {

/// A parsed SVG. It fetches nothing, and reads no file outside its own folder.
class Svg {
 public:
  /// Throws an Error that gives only the cause.
  Svg(const std::string& path, const std::string& bytes);

  Point size() const { return size_; }
  /// Into the box from the origin to size().
  void draw(cairo_t* cairo) const;

 private:
  std::shared_ptr<RsvgHandle> handle_;
  Point size_;
};

}  // namespace gridsmith::internal::print
