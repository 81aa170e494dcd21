#include "kinds/tilepaint/workshop.h"

#include "engine/search.h"

namespace gridsmith::internal::tilepaint {

Domains Workshop::settled(Level rung) {
  Domains domains = logic_.start();
  settle(domains, rung);
  return domains;
}

int Workshop::settle(Domains& domains, Level rung) {
  // For the edit that led here.
  budget.spend(100 + draft.tiling().size().area() / 2);
  propagator_.settle(domains, rung);
  return spare_values(domains);
}

int Workshop::unrefuted(const Domains& domains) {
  int count = 0;
  Domains trial;
  for (int tile = 0; tile < std::ssize(domains); ++tile) {
    if (domains[tile] != kOpen) continue;
    trial = domains;
    trial[tile] = bit(1 - draft.paint()[tile]);
    count += propagator_.settle(trial, Level::kEasy, std::array{tile}) ? 1 : 0;
  }
  return count;
}

std::optional<bool> Workshop::is_unique(Domains domains, int64_t work) {
  return budget.within(work,
                       [&] { return search(logic_, std::move(domains), 2, budget).size() == 1; });
}

}  // namespace gridsmith::internal::tilepaint
