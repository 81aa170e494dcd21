#pragma once

#include "puzzle/kind.h"

namespace gridsmith::internal::tilepaint {

inline constexpr std::string_view kPictureOption = "picture";

/// Kind::drafter.
Drafter tile_drafter(const Request& request);

}  // namespace gridsmith::internal::tilepaint
