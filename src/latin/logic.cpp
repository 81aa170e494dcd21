#include "latin/logic.h"

#include "core/text.h"
#include "engine/search.h"

namespace gridsmith::internal::latin {

Domains LatinLogic::start() const {
  Domains domains;
  domains.reserve(houses_.area() + kMaxSide);  // The kernel's overrun.
  domains.resize(houses_.area(), houses_.all_digits());
  for (size_t cell = 0; cell < givens_.size(); ++cell) {
    const Mask given = (1U << givens_[cell]) >> 1U;
    domains[cell] = given != 0 ? given : domains[cell];
  }
  return domains;
}

int LatinLogic::scan_work(int technique) const {
  return houses_.area() * (ladder()[technique].level == Level::kEasy ? 1 : houses_.side() / 2);
}

void LatinLogic::pencil(int cell, Domains& domains) const {
  const Mask others = ~domains[cell];
  for (const int peer : houses_.peers(cell)) domains[peer] &= others;
}

std::optional<Solutions> LatinLogic::quick_solve(Budget& budget) const {
  // The proof takes over if this runs long, as on large grids its probing pays.
  return budget.within(2000 * houses_.area(), [&] { return search(*this, start(), 2, budget); });
}

std::string LatinLogic::claim(int cell, Mask values) const {
  return cat(name(cell), " is ", digit_names(values, "or"));
}

}  // namespace gridsmith::internal::latin
