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
    {{"hidden-pair", Level::kMedium, 3.0}, in_square<latin::scan_hidden_subsets, 2>},
    {{"naked-triple", Level::kMedium, 3.2}, in_square<latin::scan_naked_subsets, 3>},
    {{"hidden-triple", Level::kMedium, 3.3}, in_square<latin::scan_hidden_subsets, 3>},
    {{"naked-quad", Level::kMedium, 3.4}, in_square<latin::scan_naked_subsets, 4>},
    {{"hidden-quad", Level::kMedium, 3.5}, in_square<latin::scan_hidden_subsets, 4>},
    {{"x-wing", Level::kHard, 3.8}, in_square<latin::scan_fish, 2>},
    {{"xy-wing", Level::kHard, 4.2}, in_square<latin::scan_xy_chains, 3>},
    {{"swordfish", Level::kHard, 4.4}, in_square<latin::scan_fish, 3>},
    {{"xy-chain", Level::kHard, 5.0}, in_square<latin::scan_xy_chains, 5>},
});

}  // namespace

std::span<const Technique> futoshiki_ladder() { return kLadder.techniques; }

void FutoshikiLogic::scan(int technique, int /*unit*/, Board& board) const {
  kLadder.scans[technique](houses(), signs_, board);
}

}  // namespace gridsmith::internal::futoshiki
