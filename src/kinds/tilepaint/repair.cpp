#include <algorithm>

#include "engine/anneal.h"
#include "kinds/tilepaint/workshop.h"

namespace gridsmith::internal::tilepaint {
namespace {

constexpr double kRepairTemperature = 0.5;
/// In the energy, against 1 for an open tile.
constexpr double kDullnessWeight = 0.5;
/// For each tile, how many edits may pass without a new low in open tiles.
constexpr int kRepairPatience = 100;

/// Where a rung gets stuck on a draft.
struct Standstill {
  Domains domains;
  /// The lines with a shown sum and open tiles, each after its Remainder::gap.
  std::vector<std::pair<int, int>> lines;
  int open = 0;
  double energy = 0;
};

void measure(Workshop& shop, Level rung, Standstill& state) {
  const Clues& clues = shop.draft.clues();
  state.domains.assign(clues.tiling.tile_count(), kOpen);
  state.open = shop.settle(state.domains, rung);
  state.lines.clear();
  for (int line = 0; line < clues.tiling.line_count(); ++line) {
    if (!clues.sums[line]) continue;
    const Remainder left = remainder_of(clues, line, state.domains);
    if (left.need + left.slack > 0) state.lines.emplace_back(left.gap(), line);
  }
  // The least gap rewards edits that bring the next move nearer without yet opening it.
  const auto nearest = std::min_element(state.lines.begin(), state.lines.end());
  const int least_gap = nearest == state.lines.end() ? 0 : nearest->first;
  state.energy = state.open + least_gap + kDullnessWeight * shop.draft.dullness();
}

/// A cell of an open tile, most often in a line with a small gap.
int cell_to_edit(Workshop& shop, const Standstill& state) {
  const Tiling& tiling = shop.draft.tiling();
  const bool anywhere = state.lines.empty() || shop.random.chance(0.1);
  std::pair<int, int> best = {kMaxSide, 0};
  for (int i = 0; !anywhere && i <= std::ssize(state.lines) / 2; ++i) {
    const auto other = shop.random.pick(state.lines);
    if (other.first < best.first) best = other;
  }
  for (;;) {
    const int cell =
        anywhere ? shop.random.below(tiling.size().area())
                 : tiling.cell_in(best.second, shop.random.below(tiling.length(best.second)));
    if (state.domains[tiling.tile_at(cell)] == kOpen) return cell;
  }
}

}  // namespace

bool repair(Workshop& shop, Level rung) {
  Standstill now;
  Standstill next;
  measure(shop, rung, now);
  const int patience = kRepairPatience * shop.draft.tiling().tile_count();
  int fewest = now.open;
  for (int idle = 0; now.open > 0; ++idle) {
    if (idle > patience) return false;
    shop.budget.spend(30);
    if (!shop.draft.edit_at(cell_to_edit(shop, now), shop.random)) continue;
    measure(shop, rung, next);
    if (!keeps_move(next.energy - now.energy, kRepairTemperature, shop.random)) {
      shop.draft.undo();
      continue;
    }
    shop.draft.keep();
    std::swap(now, next);
    if (now.open < fewest) idle = 0;
    fewest = std::min(fewest, now.open);
  }
  return true;
}

}  // namespace gridsmith::internal::tilepaint
