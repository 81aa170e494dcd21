#include "kinds/kakuro/harden.h"

#include "engine/anneal.h"
#include "engine/propagator.h"
#include "engine/search.h"
#include "kinds/kakuro/annealer.h"
#include "kinds/kakuro/logic.h"

namespace gridsmith::internal::kakuro {
namespace {

/// A uniqueness proof that costs more than this is not waited for.
constexpr int64_t kProofWork = 3'000'000;
/// So that a level is more than one odd step, the rung below should leave this much open.
constexpr int kWantedDoubtPerCell = 3;
constexpr int kHardeningWindows = 200;
constexpr double kHardeningTemperature = 10;

/// Walks among the puzzles that the level can solve, toward those on which the rung below leaves
/// more open.
class Hardener {
 public:
  Hardener(Filling& filling, Level level, Random& random, Budget& budget)
      : level_(level),
        random_(random),
        budget_(budget),
        logic_(filling.clues()),
        propagator_(logic_, budget),
        annealer_(filling, below(level), random, budget),
        doubt_(total_doubt(annealer_.open())),
        wanted_doubt_(kWantedDoubtPerCell * filling.clues().cell_count()) {
    propagator_.set_known_solution(&filling.answer());
  }

  bool run() {
    if (is_done(annealer_.open())) return true;
    const Annealer::Judge judge = [&](const Domains& open) { return weigh(open); };
    for (int window = 0; window < kHardeningWindows; ++window) {
      if (annealer_.edit_around(annealer_.pick_open_cell(), judge)) return true;
    }
    return !solves(annealer_.open(), below(level_));
  }

 private:
  Annealer::Verdict weigh(const Domains& open) {
    const int next = total_doubt(open);
    if (!keeps_move(doubt_ - next, kHardeningTemperature, random_) || !solves(open, level_)) {
      return Annealer::Verdict::kUndo;
    }
    doubt_ = next;
    return is_done(open) ? Annealer::Verdict::kDone : Annealer::Verdict::kKeep;
  }

  bool is_done(const Domains& open) {
    return doubt_ >= wanted_doubt_ && !solves(open, below(level_));
  }

  bool solves(const Domains& open, Level rung) {
    if (is_solved(open)) return true;
    if (rung == Level::kExtreme) {
      return budget_.within(kProofWork, [&] { return search(logic_, open, 2, budget_).size(); }) ==
             1;
    }
    trial_ = open;
    return propagator_.settle(trial_, rung) && is_solved(trial_);
  }

  Level level_;
  Random& random_;
  Budget& budget_;
  KakuroLogic logic_;
  Propagator propagator_;
  Annealer annealer_;
  Domains trial_;
  int doubt_;
  int wanted_doubt_;
};

}  // namespace

bool harden(Filling& filling, Level level, Random& random, Budget& budget) {
  return Hardener(filling, level, random, budget).run();
}

}  // namespace gridsmith::internal::kakuro
