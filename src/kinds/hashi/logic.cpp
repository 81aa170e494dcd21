#include "kinds/hashi/logic.h"

#include "kinds/hashi/techniques.h"

namespace gridsmith::internal::hashi {
namespace {

enum Position {
  kCrossing,
  kIslandLimit,
  kJustEnough,
  kOneToSpare,
  kClosedPair,
  kSmallClosedGroup,
  kClosedGroup,
  kOnlyLink,
};

constexpr std::array<Technique, 8> kLadder = {{
    {"crossing", Level::kEasy, 1.0, Scope::kUnit},
    {"island-limit", Level::kEasy, 1.0, Scope::kUnit},
    {"just-enough", Level::kEasy, 1.3, Scope::kUnit},
    {"one-to-spare", Level::kEasy, 2.2, Scope::kUnit},
    {"closed-pair", Level::kMedium, 2.6, Scope::kGrid},
    {"small-closed-group", Level::kMedium, 3.2, Scope::kGrid},
    {"closed-group", Level::kHard, 4.0, Scope::kGrid},
    {"only-link", Level::kHard, 4.6, Scope::kGrid},
}};

/// The most islands that a person takes in as one group at a glance.
constexpr int kSmallGroup = 4;

}  // namespace

std::span<const Technique> ladder() { return kLadder; }

Domains HashiLogic::start() const {
  Domains domains(chart_.network.pair_count(), kAnyBridges);
  // Nobody counts it a step that a 1 takes no double bridge.
  for (int island = 0; island < unit_count(); ++island) {
    if (chart_.number(island) != 1) continue;
    for (const int pair : chart_.network.pairs_of(island)) domains[pair] = at_most(1);
  }
  return domains;
}

void HashiLogic::scan(int technique, int unit, Board& board) const {
  switch (static_cast<Position>(technique)) {
    case kCrossing:
      return find_crossings(chart_, unit, board);
    case kIslandLimit:
      return find_island_limit(chart_, unit, board);
    case kJustEnough:
      return find_just_enough(chart_, unit, board);
    case kOneToSpare:
      return find_one_to_spare(chart_, unit, board);
    case kClosedPair:
      return find_closed_pairs(chart_, board);
    case kSmallClosedGroup:
      return find_closed_groups(chart_, kSmallGroup, board);
    case kClosedGroup:
      return find_closed_groups(chart_, unit_count(), board);
    case kOnlyLink:
      return find_only_links(chart_, board);
  }
}

void HashiLogic::inspect(Board& board) const { find_cut_off_part(chart_, board); }

int HashiLogic::scan_work(int technique) const {
  if (kLadder[technique].scope == Scope::kUnit) return 8;
  return (technique == kClosedPair ? 1 : 4) * chart_.network.pair_count();
}

}  // namespace gridsmith::internal::hashi
