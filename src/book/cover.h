#pragma once

#include "book/design.h"

namespace gridsmith::internal::book {

/// Back, spine and front on one sheet with its bleed, for an interior of `pages` pages.
Picture draw_cover(const Design& design, const Selection& selection, int pages);

}  // namespace gridsmith::internal::book
