#include "kinds/sudoku/logic.h"

#include "engine/ladder.h"
#include "engine/search.h"
#include "kinds/sudoku/bands.h"
#include "kinds/sudoku/locked.h"
#include "latin/techniques.h"
#include "latin/waves.h"

namespace gridsmith::internal::sudoku {
namespace {

using Scan = void (*)(const latin::Houses&, Board&);

template <auto kScan, int kSize>
void of_size(const latin::Houses& houses, Board& board) {
  kScan(houses, kSize, board);
}

constexpr bool kGlimpsed = true;
constexpr int kAnyLength = latin::kMaxCells;

constexpr auto kLadder = make_ladder<Scan>({
    {{"last-cell", Level::kEasy, 1.0}, latin::scan_last_cells},
    {{"box-single", Level::kEasy, 1.2, Scope::kGrid, kGlimpsed},
     latin::scan_hidden_singles_in_boxes},
    {{"hidden-single", Level::kEasy, 1.5, Scope::kGrid, kGlimpsed},
     latin::scan_hidden_singles_in_lines},
    {{"naked-single", Level::kEasy, 2.3, Scope::kGrid, kGlimpsed}, latin::scan_naked_singles},
    {{"locked-candidates", Level::kMedium, 2.6}, scan_locked_candidates},
    {{"naked-pair", Level::kMedium, 3.0}, of_size<latin::scan_naked_subsets, 2>},
    {{.name = "hidden-pair", .level = Level::kMedium, .cost = 3.2, .least_side = 5},
     of_size<latin::scan_hidden_subsets, 2>},
    {{"x-wing", Level::kHard, 3.5}, of_size<latin::scan_fish, 2>},
    {{.name = "naked-triple", .level = Level::kHard, .cost = 3.6, .least_side = 6},
     of_size<latin::scan_naked_subsets, 3>},
    {{.name = "swordfish", .level = Level::kHard, .cost = 3.8, .least_side = 6},
     of_size<latin::scan_fish, 3>},
    {{.name = "hidden-triple", .level = Level::kHard, .cost = 4.0, .least_side = 7},
     of_size<latin::scan_hidden_subsets, 3>},
    {{"xy-wing", Level::kHard, 4.2}, of_size<latin::scan_xy_chains, 3>},
    {{"xyz-wing", Level::kHard, 4.4}, latin::scan_xyz_wings},
    {{.name = "naked-quad", .level = Level::kHard, .cost = 5.0, .least_side = 8},
     of_size<latin::scan_naked_subsets, 4>},
    {{.name = "jellyfish", .level = Level::kHard, .cost = 5.2, .least_side = 8},
     of_size<latin::scan_fish, 4>},
    {{.name = "hidden-quad", .level = Level::kHard, .cost = 5.4, .least_side = 9},
     of_size<latin::scan_hidden_subsets, 4>},
    {{"x-chain", Level::kExpert, 5.6}, of_size<latin::scan_x_chains, kAnyLength>},
    {{"xy-chain", Level::kExpert, 6.4}, of_size<latin::scan_xy_chains, kAnyLength>},
});

}  // namespace

std::span<const Technique> sudoku_ladder() { return kLadder.techniques; }

void SudokuLogic::scan(int technique, int /*unit*/, Board& board) const {
  kLadder.scans[technique](houses(), board);
}

const Kernel* SudokuLogic::kernel() const {
  return std::max(houses().box().rows, houses().box().cols) <= 4 ? this : nullptr;
}

Waves SudokuLogic::run(Domains& domains, int wave_limit) const {
  const auto run_in = [&](auto layout) {
    return run_vectorised([&] {
      return latin::SinglesWaves(layout).run(domains, wave_limit,
                                             [](auto& /*grid*/) { return Words{}; });
    });
  };
  if (is_classic()) return run_in(latin::BoxedLayout<latin::Constant<9>, latin::Constant<3>>{});
  return run_in(
      latin::BoxedLayout<int, int>{{houses().side()}, houses().box().rows, houses().box().cols});
}

std::optional<Solutions> SudokuLogic::quick_solve(Budget& budget) const {
  if (!is_classic()) return LatinLogic::quick_solve(budget);
  // The band search sees a digit twice in a row only late. The proof takes over if it runs long.
  constexpr int64_t kPatience = 400'000;
  return budget.within(kPatience, [&] { return solutions_within(start(), 2, budget); });
}

Solutions SudokuLogic::solutions_within(const Domains& domains, int limit, Budget& budget) const {
  return is_classic() ? Bands(domains).solve(limit, budget) : search(*this, domains, limit, budget);
}

bool SudokuLogic::has_solution_within(const Domains& domains, Budget& budget) const {
  return is_classic() ? Bands(domains).has_solution(budget)
                      : !search(*this, domains, 1, budget).empty();
}

}  // namespace gridsmith::internal::sudoku
