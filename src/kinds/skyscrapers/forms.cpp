#include "kinds/skyscrapers/clues.h"

namespace gridsmith::internal::skyscrapers {

std::vector<Form> forms() { return {}; }
std::string drawn_text(const Puzzle& /*puzzle*/, const Solution* /*solution*/) { return "\n"; }

}  // namespace gridsmith::internal::skyscrapers
