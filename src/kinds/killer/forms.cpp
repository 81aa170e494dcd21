#include "kinds/killer/clues.h"

namespace gridsmith::internal::killer {

std::vector<Form> forms() { return {}; }
std::string drawn_text(const Puzzle& /*puzzle*/, const Solution* /*solution*/) { return "\n"; }

}  // namespace gridsmith::internal::killer
