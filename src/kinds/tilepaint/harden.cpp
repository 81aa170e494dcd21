#include "engine/anneal.h"
#include "kinds/tilepaint/workshop.h"

namespace gridsmith::internal::tilepaint {
namespace {

/// The share of the tiles that the rung below should leave open, so that a puzzle's level does
/// not rest on one step at its very end.
constexpr double kOpenShare = 0.3;
/// The edits tried before giving up, and before settling for fewer open tiles.
constexpr int kEditsToGiveUp = 5000;
constexpr int kEditsToSettle = 500;

constexpr double kToggleChance = 0.15;
constexpr double kDullnessTemperature = 1.5;
constexpr double kPromiseTemperature = 0.4;

/// False if the edit that was drawn is not allowed. At most two sums in five are hidden.
bool edit_anywhere(Draft& draft, Random& random) {
  if (!random.chance(kToggleChance)) {
    return draft.edit_at(random.below(draft.tiling().size().area()), random);
  }
  const int lines = draft.tiling().line_count();
  const int line = random.below(lines);
  if (draft.clues().sums[line] && draft.hidden_sums() >= lines * 2 / 5) return false;
  draft.toggle(line);
  return true;
}

bool solves(Workshop& shop, Level level, Domains domains) {
  if (level != Level::kExtreme) return shop.settle(domains, level) == 0;
  return shop.is_unique(std::move(domains)).value_or(false);
}

/// How far a draft is beyond the rung below the level wanted.
struct Hardness {
  Domains domains;
  int open = 0;
  /// While that rung still solves it, how near it comes to failing.
  int promise = 0;
};

Hardness hardness_of(Workshop& shop, Level level) {
  Hardness result = {shop.settled(std::min(below(level), Level::kHard))};
  if (level == Level::kExtreme) {
    result.promise = shop.unrefuted(result.domains);
    shop.settle(result.domains, Level::kExpert);
  }
  result.open = spare_values(result.domains);
  return result;
}

}  // namespace

bool harden(Workshop& shop, Level level) {
  const int tiles = shop.draft.tiling().tile_count();
  const int wanted = std::max(1, static_cast<int>(tiles * kOpenShare));
  Hardness now = hardness_of(shop, level);
  int dullness = shop.draft.dullness();
  for (int step = 0; now.open < wanted && step < (now.open > 0 ? kEditsToSettle : kEditsToGiveUp);
       ++step) {
    shop.draft.undo();
    if (!edit_anywhere(shop.draft, shop.random)) continue;
    const int next_dullness = shop.draft.dullness();
    if (!keeps_move(next_dullness - dullness, kDullnessTemperature, shop.random)) continue;
    Hardness next = hardness_of(shop, level);
    if (next.open < now.open) continue;
    const bool kept =
        next.open > 0 ? solves(shop, level, next.domains)
                      : keeps_move(now.promise - next.promise, kPromiseTemperature, shop.random);
    if (!kept) continue;
    shop.draft.keep();
    now = std::move(next);
    dullness = next_dullness;
  }
  shop.draft.undo();
  return now.open > 0;
}

}  // namespace gridsmith::internal::tilepaint
