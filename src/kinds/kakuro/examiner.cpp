#include "kinds/kakuro/examiner.h"

#include "engine/search.h"

namespace gridsmith::internal::kakuro {
namespace {

/// A proof that costs more is not waited for.
constexpr int64_t kProofWork = 8'000'000;

}  // namespace

Examiner::Examiner(const Filling& filling, Budget& budget)
    : logic_(filling.clues()), propagator_(logic_, budget) {
  propagator_.set_known_solution(&filling.answer());
}

bool Examiner::solves(const Domains& open, Level rung) {
  if (is_solved(open)) return true;
  if (rung == Level::kExtreme) return is_unique(open).value_or(false);
  trial_ = open;
  return propagator_.settle(trial_, rung) && is_solved(trial_);
}

std::optional<bool> Examiner::is_unique(const Domains& open) {
  Budget& budget = propagator_.budget();
  return budget.within(kProofWork, [&] { return search(logic_, open, 2, budget).size() == 1; });
}

}  // namespace gridsmith::internal::kakuro
