#include "kinds/futoshiki/logic.h"

#include "engine/ladder.h"
#include "kinds/futoshiki/sign_techniques.h"
#include "latin/techniques.h"

namespace gridsmith::internal::futoshiki {
namespace {

using latin::Houses;
using Scan = void (*)(const Houses&, const SignMap&, Board&);

/// A Latin technique, which has no use for the signs.
template <auto kScan, int... kArguments>
void in_square(const Houses& houses, const SignMap& /*signs*/, Board& board) {
  kScan(houses, kArguments..., board);
}

constexpr auto kLadder = make_ladder<Scan>({
    {{"naked-single", Level::kEasy, 1.2}, in_square<latin::scan_naked_singles>},
    {{"sign-bound", Level::kEasy, 1.5}, scan_sign_bounds},
    {{"hidden-single", Level::kEasy, 2.0}, in_square<latin::scan_hidden_singles_in_lines>},
    {{"several-signs", Level::kMedium, 2.6}, scan_several_signs},
    {{"naked-pair", Level::kMedium, 2.8}, in_square<latin::scan_naked_subsets, 2>},
    {{.name = "hidden-pair", .level = Level::kMedium, .cost = 3.0, .least_side = 5},
     in_square<latin::scan_hidden_subsets, 2>},
    {{.name = "naked-triple", .level = Level::kMedium, .cost = 3.2, .least_side = 6},
     in_square<latin::scan_naked_subsets, 3>},
    {{.name = "hidden-triple", .level = Level::kMedium, .cost = 3.3, .least_side = 7},
     in_square<latin::scan_hidden_subsets, 3>},
    {{.name = "naked-quad", .level = Level::kMedium, .cost = 3.4, .least_side = 8},
     in_square<latin::scan_naked_subsets, 4>},
    {{.name = "hidden-quad", .level = Level::kMedium, .cost = 3.5, .least_side = 9},
     in_square<latin::scan_hidden_subsets, 4>},
    {{"x-wing", Level::kHard, 3.8}, in_square<latin::scan_fish, 2>},
    {{"xy-wing", Level::kHard, 4.2}, in_square<latin::scan_xy_chains, 3>},
    {{.name = "swordfish", .level = Level::kHard, .cost = 4.4, .least_side = 6},
     in_square<latin::scan_fish, 3>},
    {{"xy-chain", Level::kHard, 5.0}, in_square<latin::scan_xy_chains, 5>},
});

}  // namespace

std::span<const Technique> futoshiki_ladder() { return kLadder.techniques; }

void FutoshikiLogic::scan(int technique, int /*unit*/, Board& board) const {
  kLadder.scans[technique](houses(), signs_, board);
}

}  // namespace gridsmith::internal::futoshiki
