#include "kinds/tilepaint/logic.h"

#include <algorithm>

#include "core/text.h"
#include "kinds/tilepaint/techniques.h"
#include "kinds/tilepaint/wording.h"

namespace gridsmith::internal::tilepaint {
namespace {

enum Rung { kFinishedLine, kTooLong, kParity, kSubsetSum, kTotals, kLineDifference, kTwoLines };

constexpr std::array<Technique, 7> kTileLadder = {{
    {"finished-line", Level::kEasy, 1.0, Scope::kUnit},
    {"too-long", Level::kEasy, 1.8, Scope::kUnit},
    {"parity", Level::kMedium, 2.6, Scope::kUnit},
    {"subset-sum", Level::kMedium, 3.2, Scope::kUnit},
    {"totals", Level::kHard, 3.8, Scope::kGrid},
    {"line-difference", Level::kHard, 4.4, Scope::kGrid},
    {"two-lines", Level::kHard, 5.4, Scope::kGrid},
}};

}  // namespace

std::span<const Technique> tile_ladder() { return kTileLadder; }

Domains TileLogic::start() const { return Domains(clues_.tiling.tile_count(), kOpen); }

void TileLogic::scan(int technique, int unit, Board& board) const {
  // A search, which stops short of `totals`, would take very long to find this out.
  if (technique == kParity && unit == 0) check_totals(clues_, board);
  if (kTileLadder[technique].scope == Scope::kUnit && !clues_.sums[unit]) return;
  switch (static_cast<Rung>(technique)) {
    case kFinishedLine:
      return finished_line(clues_, unit, board);
    case kTooLong:
      return too_long(clues_, unit, board);
    case kParity:
      return parity(clues_, unit, board);
    case kSubsetSum:
      return subset_sum(clues_, unit, board);
    case kTotals:
      return totals(clues_, board);
    case kLineDifference:
      return line_difference(clues_, board);
    case kTwoLines:
      return two_lines(clues_, board);
  }
}

int TileLogic::scan_work(int technique) const {
  const int side = unit_count() / 2;
  const int area = clues_.tiling.size().area();
  if (technique < kSubsetSum) return 6 + side / 3;
  if (technique == kSubsetSum) return 6 + side;
  if (technique == kTotals) return 20 + area / 3;
  return technique == kLineDifference ? 8 * area : area * (8 + side / 2);
}

/// The tile that is longest for the room that its lines have left: either colour tells the most.
std::optional<int> TileLogic::branching_variable(const Domains& open, Budget& budget) const {
  budget.spend(clues_.tiling.size().area());
  std::vector<double> bulk(open.size());
  for (int line = 0; line < unit_count(); ++line) {
    if (!clues_.sums[line]) continue;
    const int gap = tally(clues_, line, open).gap();
    if (gap <= 0) continue;
    const double weight = 1.0 / gap;
    for (const Part part : clues_.tiling.parts(line)) {
      bulk[part.tile] += open[part.tile] == kOpen ? part.length * weight : 0;
    }
  }
  const auto most = std::max_element(bulk.begin(), bulk.end());
  if (*most == 0) return std::nullopt;
  return static_cast<int>(most - bulk.begin());
}

std::string TileLogic::name(int tile) const {
  return cat("the tile at ", tile_place(clues_.tiling, tile));
}

std::string TileLogic::claim(int tile, Mask values) const {
  if (values == kOpen) return cat(name(tile), " is painted or blank");
  return cat(name(tile), values == kPainted ? " is painted" : " is blank");
}

}  // namespace gridsmith::internal::tilepaint
