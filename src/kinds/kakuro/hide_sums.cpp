#include "kinds/kakuro/hide_sums.h"

#include "kinds/kakuro/annealer.h"
#include "kinds/kakuro/examiner.h"

namespace gridsmith::internal::kakuro {
namespace {

constexpr int kMostSweeps = 40;
constexpr int kRepairWindows = 40;

/// The trouble is a sum that the level needs though uniqueness does not. It is hidden all the same,
/// and the digits are annealed until the level can do without it.
class SumHider {
 public:
  SumHider(Filling& filling, Level level, Random& random, Budget& budget)
      : filling_(filling),
        level_(level),
        random_(random),
        annealer_(filling, level, random, budget),
        examiner_(filling, budget) {}

  /// Tries every sum once. A sum that is needed stays needed as others go, so the puzzle is minimal
  /// after a sweep that had no trouble.
  bool sweep() {
    std::vector<int> runs = filling_.clues().summed_runs();
    random_.shuffle(runs);
    bool smooth = true;
    for (const int run : runs) {
      if (hide_or_keep(run)) continue;
      smooth = false;
      work_round(run);
    }
    return smooth;
  }

 private:
  /// False, with the sum hidden, if that is too hard for the level but may well be unique.
  bool hide_or_keep(int run) {
    filling_.hide_sum(run);
    annealer_.refresh();
    if (examiner_.is_unique(annealer_.open()).value_or(true)) {
      return examiner_.solves(annealer_.open(), level_);
    }
    filling_.show_sum(run);
    return true;
  }

  /// If the sum cannot be spared, other digits round it may at least make it truly needed.
  void work_round(int run) {
    const Filling before = filling_;
    if (repair()) return;
    filling_.show_sum(run);
    if (repair()) return;
    filling_ = before;
    filling_.show_sum(run);
  }

  bool repair() {
    annealer_.refresh();
    for (int window = 0; window < kRepairWindows; ++window) {
      if (annealer_.solve(1)) return true;
      if (level_ > Level::kHard && examiner_.solves(annealer_.open(), level_)) return true;
    }
    return false;
  }

  Filling& filling_;
  Level level_;
  Random& random_;
  Annealer annealer_;
  Examiner examiner_;
};

}  // namespace

bool hide_sums(Filling& filling, Level level, Random& random, Budget& budget) {
  SumHider hider(filling, level, random, budget);
  for (int sweep = 0; sweep < kMostSweeps; ++sweep) {
    if (hider.sweep()) return true;
  }
  return false;
}

}  // namespace gridsmith::internal::kakuro
