// Only gridsmith::core has this. It is weak so that a program can link both libraries.

#include "core/text.h"
#include "puzzle/request.h"

namespace gridsmith::internal {

// NOLINTNEXTLINE(performance-unnecessary-value-param)
[[gnu::weak]] Bitmap decode_png(const std::string& name, std::string /*file*/) {
  fail("cannot read ", name, ": pictures need gridsmith::gridsmith, not just gridsmith::core");
}

}  // namespace gridsmith::internal
