#pragma once

#include <memory>

#include "print/libraries.h"

namespace gridsmith::internal::print {

/// A line of a Pango layout, which it keeps alive.
struct Glyphs {
  std::shared_ptr<PangoLayout> layout;
  PangoLayoutLine* line = nullptr;
};

}  // namespace gridsmith::internal::print
