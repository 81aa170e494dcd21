#include "kinds/calcudoku/clues.h"

namespace gridsmith::internal::calcudoku {

std::vector<Form> forms() { return {}; }
std::string drawn_text(const Puzzle& /*puzzle*/, const Solution* /*solution*/) { return "\n"; }

}  // namespace gridsmith::internal::calcudoku
