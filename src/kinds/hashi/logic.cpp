#include "kinds/hashi/logic.h"

#include <algorithm>

#include "engine/grade.h"
#include "engine/technique.h"

namespace gridsmith::internal::hashi {
namespace {

using Scan = void (*)(const Grid& grid, int island, Board& board);

template <auto kScan>
void in_grid(const Grid& grid, int /*island*/, Board& board) {
  kScan(grid, board);
}

constexpr auto kLadder = make_ladder<Scan>({
    {{"crossing", Level::kEasy, 1.0, Scope::kUnit}, find_crossings},
    {{"island-limit", Level::kEasy, 1.0, Scope::kUnit}, find_island_limit},
    {{"just-enough", Level::kEasy, 1.3, Scope::kUnit}, find_just_enough},
    {{"one-to-spare", Level::kEasy, 2.2, Scope::kUnit}, find_one_to_spare},
    {{"closed-pair", Level::kMedium, 2.6, Scope::kGrid}, in_grid<find_closed_pairs>},
    {{"small-closed-group", Level::kMedium, 3.2, Scope::kGrid}, in_grid<find_small_closed_groups>},
    {{"closed-group", Level::kHard, 4.0, Scope::kGrid}, in_grid<find_closed_groups>},
    {{"only-link", Level::kHard, 4.6, Scope::kGrid}, in_grid<find_only_links>},
});

}  // namespace

std::span<const Technique> ladder() { return kLadder.techniques; }

Domains HashiLogic::start() const {
  Domains domains(grid_.network.pair_count(), kAnyBridges);
  // Nobody counts it a step that a 1 takes no double bridge.
  for (int island = 0; island < unit_count(); ++island) {
    if (grid_.number(island) != 1) continue;
    for (const int pair : grid_.network.pairs_of(island)) domains[pair] = at_most(1);
  }
  return domains;
}

void HashiLogic::scan(int technique, int unit, Board& board) const {
  kLadder.scans[technique](grid_, unit, board);
}

// "It needs one more bridge, and only that way is left" does not have to be told "at most one"
// first.
void HashiLogic::condense(const Domains& /*domains*/, std::vector<Step>& steps) const {
  for (auto limit = steps.begin(); limit != steps.end();) {
    const auto user = std::find_if(limit + 1, steps.end(), [&](const Step& later) {
      return std::ranges::find_first_of(later.reason.uses, limit->targets) !=
             later.reason.uses.end();
    });
    if (limit->technique == "island-limit" && user != steps.end() &&
        user->technique == "just-enough" && user->reason.where == limit->reason.where &&
        user->targets == limit->targets) {
      user->absorb(*limit);
      limit = steps.erase(limit);
    } else {
      ++limit;
    }
  }
}

void HashiLogic::inspect(Board& board) const { find_cut_off_part(grid_, board); }

int HashiLogic::scan_work(int technique) const {
  if (kLadder.techniques[technique].scope == Scope::kUnit) return 8;
  const bool one_pass = kLadder.scans[technique] == in_grid<find_closed_pairs>;
  return (one_pass ? 1 : 4) * grid_.network.pair_count();
}

}  // namespace gridsmith::internal::hashi
