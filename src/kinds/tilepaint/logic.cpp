#include "kinds/tilepaint/logic.h"

#include <algorithm>

#include "core/wording.h"
#include "engine/technique.h"

namespace gridsmith::internal::tilepaint {
namespace {

using Scan = void (*)(const Clues& clues, int line, Board& board);

template <auto kScan>
void in_grid(const Clues& clues, int /*line*/, Board& board) {
  kScan(clues, board);
}

constexpr auto kLadder = make_ladder<Scan>({
    {{"finished-line", Level::kEasy, 1.0, Scope::kUnit}, finished_line},
    {{"too-long", Level::kEasy, 1.8, Scope::kUnit}, too_long},
    {{"parity", Level::kMedium, 2.6, Scope::kUnit}, parity},
    {{"subset-sum", Level::kMedium, 3.2, Scope::kUnit}, subset_sum},
    {{"totals", Level::kHard, 3.8, Scope::kGrid}, in_grid<totals>},
    {{"line-difference", Level::kHard, 4.4, Scope::kGrid}, in_grid<line_difference>},
    {{"two-lines", Level::kHard, 5.4, Scope::kGrid}, in_grid<two_lines>},
});

}  // namespace

std::span<const Technique> ladder() { return kLadder.techniques; }

Domains TileLogic::start() const { return Domains(clues_.tiling.tile_count(), kOpen); }

void TileLogic::scan(int technique, int unit, Board& board) const {
  const Scan find = kLadder.scans[technique];
  // A search, which stops short of `totals`, would take very long to find this out.
  if (find == parity && unit == 0) check_totals(clues_, board);
  if (kLadder.techniques[technique].scope == Scope::kUnit && !clues_.sums[unit]) return;
  find(clues_, unit, board);
}

int TileLogic::scan_work(int technique) const {
  const Scan find = kLadder.scans[technique];
  const int side = unit_count() / 2;
  if (kLadder.techniques[technique].scope == Scope::kUnit) {
    return 6 + (find == subset_sum ? side : side / 3);
  }
  const int area = clues_.tiling.size().area();
  if (find == in_grid<totals>) return 20 + area / 3;
  return find == in_grid<line_difference> ? 8 * area : area * (8 + side / 2);
}

/// The tile that is longest for the room that its lines have left: either colour tells the most.
std::optional<int> TileLogic::branching_variable(const Domains& open, Budget& budget) const {
  budget.spend(clues_.tiling.size().area());
  std::vector<double> bulk(open.size());
  for (int line = 0; line < unit_count(); ++line) {
    if (!clues_.sums[line]) continue;
    const int gap = remainder_of(clues_, line, open).gap();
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
  return say("tiles.tile", tile_place(clues_.tiling, tile));
}

std::string TileLogic::claim(int tile, Mask values) const {
  const std::string place = tile_place(clues_.tiling, tile);
  if (values == kOpen) return say("tiles.open", place);
  return say(values == kPainted ? "tiles.painted" : "tiles.blank", place, 1);
}

}  // namespace gridsmith::internal::tilepaint
