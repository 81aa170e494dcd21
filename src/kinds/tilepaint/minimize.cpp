#include <algorithm>

#include "kinds/tilepaint/workshop.h"

namespace gridsmith::internal::tilepaint {
namespace {

enum class Hid { kNothing, kSpareSum, kDoubtfulSum };

/// Hides every sum that `rung` can do without.
void hide_unused(Workshop& shop, Level rung) {
  for (const int line : shop.random.permutation(shop.draft.tiling().line_count())) {
    if (!shop.draft.clues().sums[line]) continue;
    shop.draft.toggle(line);
    if (is_solved(shop.settled(rung))) shop.draft.keep();
    shop.draft.undo();
  }
}

/// Hides one sum that is not known to be needed for uniqueness.
Hid hide_one(Workshop& shop) {
  for (const int line : shop.random.permutation(shop.draft.tiling().line_count())) {
    if (!shop.draft.clues().sums[line]) continue;
    shop.draft.toggle(line);
    const std::optional<bool> unique = shop.is_unique(shop.settled(Level::kHard));
    if (unique.value_or(true)) {
      shop.draft.keep();
      return unique.has_value() ? Hid::kSpareSum : Hid::kDoubtfulSum;
    }
    shop.draft.undo();
  }
  return Hid::kNothing;
}

}  // namespace

bool minimize(Workshop& shop, Level level) {
  const Level rung = std::min(level, Level::kExpert);
  // Each round hides a sum for good, so this ends. A repair also restores uniqueness.
  for (;;) {
    hide_unused(shop, rung);
    const Hid hid = hide_one(shop);
    if (hid == Hid::kNothing) return true;
    const bool within_level = level == Level::kExtreme && hid == Hid::kSpareSum;
    if (!within_level && !repair(shop, rung)) return false;
  }
}

}  // namespace gridsmith::internal::tilepaint
