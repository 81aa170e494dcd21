#include "kinds/jigsaw/clues.h"

namespace gridsmith::internal::jigsaw {

std::vector<Form> forms() { return {}; }
std::string drawn_text(const Puzzle& /*puzzle*/, const Solution* /*solution*/) { return "\n"; }

}  // namespace gridsmith::internal::jigsaw
