#include "kinds/diagonal/clues.h"

namespace gridsmith::internal::diagonal {

std::vector<Form> forms() { return {}; }
std::string drawn_text(const Puzzle& /*puzzle*/, const Solution* /*solution*/) { return "\n"; }

}  // namespace gridsmith::internal::diagonal
