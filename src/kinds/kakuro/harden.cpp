#include "kinds/kakuro/harden.h"

#include "engine/anneal.h"
#include "kinds/kakuro/annealer.h"
#include "kinds/kakuro/examiner.h"

namespace gridsmith::internal::kakuro {
namespace {

/// So that a level is more than one odd step, the rung below should leave this much open.
constexpr int kWantedDoubtPerCell = 3;
constexpr int kHardeningWindowsPerCell = 2;
constexpr int64_t kHardeningWorkPerCell = 500'000;
constexpr double kHardeningTemperature = 10;

}  // namespace

// A walk among the puzzles that the level solves, toward those where the rung below does less.
bool harden(Filling& filling, Level level, Random& random, Budget& budget) {
  Annealer lower(filling, below(level), random, budget);
  Examiner examiner(filling, budget);
  int left_open = total_doubt(lower.open());
  const auto is_hard_enough = [&](const Domains& open) {
    return left_open >= kWantedDoubtPerCell * std::ssize(open) &&
           !examiner.solves(open, below(level));
  };
  const Annealer::Judge judge = [&](const Domains& open) {
    const int next = total_doubt(open);
    if (!keeps_move(left_open - next, kHardeningTemperature, random) ||
        !examiner.solves(open, level)) {
      return Annealer::Verdict::kUndo;
    }
    left_open = next;
    return is_hard_enough(open) ? Annealer::Verdict::kDone : Annealer::Verdict::kKeep;
  };

  if (is_hard_enough(lower.open())) return true;
  const int cells = filling.clues().cell_count();
  const int64_t reserve = budget.left() - kHardeningWorkPerCell * cells;
  for (int window = 0; window < kHardeningWindowsPerCell * cells && budget.left() > reserve;
       ++window) {
    if (lower.edit_around(lower.pick_open_cell(), judge)) return true;
  }
  return !examiner.solves(lower.open(), below(level));
}

}  // namespace gridsmith::internal::kakuro
