#pragma once

#include "book/design.h"

// Each check throws a Refusal that names the setting to change.
namespace gridsmith::internal::book {

/// What can be told before any puzzle is made.
void check_settings(const Recipe& recipe);
/// The part of that which makes the puzzles not worth making.
void check_count(const Recipe& recipe);

/// The page count, and the inside margin that goes with it. Worksheets are not bound, so pass.
void check_binding(const Recipe& recipe, int pages);

/// Measures every mark of a drawn page: margins, type size, line weight, greys and resolution.
void check_page(const Design& design, const Picture& page, int number, int pages);

/// Type size, line weight and resolution. A cover may have pale colours, and ink to its edges.
void check_cover(const Recipe& recipe, const Picture& cover);

}  // namespace gridsmith::internal::book
