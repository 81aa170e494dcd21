#include "core/vector.h"
#include "latin/puzzle.h"

#define HWY_TARGET_INCLUDE "latin/kernel.cpp"
#include <hwy/foreach_target.h>

#include "latin/kernel.h"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::internal::latin::HWY_NAMESPACE {
namespace {

/// False on a contradiction. `removed` gathers the digits that any cell loses.
bool settle_house(std::span<const uint8_t> cells, Mask* open, unsigned& removed) {
  unsigned placed = 0;
  unsigned placed_twice = 0;
  unsigned once = 0;
  unsigned twice = 0;
  for (const int cell : cells) {
    const unsigned own = open[cell];
    const unsigned digit = has_several(own) ? 0 : own;
    placed_twice |= placed & digit;
    placed |= digit;
    twice |= once & own;
    once |= own;
  }
  if (placed_twice != 0 || once != first_bits(static_cast<int>(cells.size()))) return false;
  // The placed digits must be just those that have one place.
  if ((once & ~twice) == placed) return true;
  for (const int cell : cells) {
    const unsigned own = open[cell];
    const unsigned alone = own & ~twice;
    const unsigned left = alone != 0 ? alone : has_several(own) ? own & ~placed : own;
    if (left == 0 || has_several(alone)) return false;
    removed |= own ^ left;
    open[cell] = left;
  }
  return true;
}

/// For regions that no vector layout has.
Waves run_house_by_house(const Houses& houses, Domains& domains, int wave_limit) {
  if (std::ranges::count(domains, 0) > 0) return {Waves::End::kContradiction, 1};
  for (int wave = 1; wave <= wave_limit; ++wave) {
    unsigned removed = 0;
    for (int house = 0; house < houses.count(); ++house) {
      if (!settle_house(houses.cells(house), domains.data(), removed))
        return {Waves::End::kContradiction, wave};
    }
    if (removed == 0) return {Waves::End::kSettled, wave};
  }
  return {Waves::End::kLimit, wave_limit};
}

/// By a box's rows and columns, where a BoxedLayout has each cell: 16 times its vector, and its
/// lane.
constexpr auto kBoxedLanes = [] {
  std::array<std::array<std::array<uint8_t, kMaxCells>, 5>, 5> lanes{};
  for (int shape = 0; shape < 5 * 5; ++shape) {
    const int cols = shape % 5;
    const int side = shape / 5 * cols;
    for (int cell = 0; cell < side * side; ++cell)
      lanes[shape / 5][cols][cell] = 16 * (cell / side) + 4 * (cell % side / cols) + cell % cols;
  }
  return lanes;
}();

/// Settles the regions beyond the boxes, such as diagonals, in the lanes of a BoxedLayout. Returns
/// the digits removed. A contradiction empties a cell.
template <class Vectors>
Mask settle_further_regions(const Houses& houses, Vectors& grid) {
  const int side = houses.side();
  const auto& lane_of = kBoxedLanes[houses.box().rows][houses.box().cols];
  std::array<Mask, kMaxCells> lanes;
  for (int row = 0; row < side; ++row) grid[row].store(&lanes[Words::kCount * row]);
  unsigned removed = 0;
  bool holds = true;
  for (int house = 3 * side; house < houses.count(); ++house) {
    std::array<uint8_t, kMaxSide> own;
    for (int place = 0; place < side; ++place) own[place] = lane_of[houses.cells(house)[place]];
    if (settle_house(std::span(own).first(side), lanes.data(), removed)) continue;
    holds = false;
    for (int place = 0; place < side; ++place) lanes[own[place]] = 0;
  }
  for (int row = 0; (removed != 0 || !holds) && row < side; ++row)
    grid[row] = Words::load(&lanes[Words::kCount * row]);
  return removed;
}

template <Pace kPace, class Layout>
[[gnu::flatten, gnu::noinline]] Waves run_singles_in(Layout layout, Domains& domains,
                                                     int wave_limit) {
  using Vector = typename Layout::Vector;
  return SinglesWaves(layout).template run<kPace>(domains, wave_limit,
                                                  [](auto& /*grid*/) { return Vector(0); });
}

[[gnu::flatten, gnu::noinline]] Waves run_with_further_regions(const Houses& houses,
                                                               Domains& domains, int wave_limit) {
  const Size box = houses.box();
  return SinglesWaves(BoxedLayout<int, int>{{box.area()}, box.rows, box.cols})
      .run<Pace::kQuick>(domains, wave_limit,
                         [&](auto& grid) { return Words(settle_further_regions(houses, grid)); });
}

Waves run_singles(const Houses& houses, Domains& domains, int wave_limit) {
  const auto run_in = [&](auto layout) {
    return run_singles_in<Pace::kQuick>(layout, domains, wave_limit);
  };
  const Size box = houses.box();
  if (!houses.has_regions()) return in_layout_of_lines(houses.side(), run_in);
  if (box.area() == 0 || std::max(box.rows, box.cols) > 4)
    return run_house_by_house(houses, domains, wave_limit);
  if (!houses.has_only_boxes()) return run_with_further_regions(houses, domains, wave_limit);
  if (box == Size{3, 3}) return run_in(NineBoxes{});
  return run_in(BoxedLayout<int, int>{{box.area()}, box.rows, box.cols});
}

// Only the commonest grid is worth the code.
std::optional<Waves> run_singles_in_step(const Houses& houses, Domains& domains, int wave_limit) {
  if (!houses.has_only_boxes() || houses.box() != Size{3, 3}) return std::nullopt;
  return run_singles_in<Pace::kInStep>(NineBoxes{}, domains, wave_limit);
}

}  // namespace
}  // namespace gridsmith::internal::latin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::internal::latin {

Waves run_singles(const Houses& houses, Domains& domains, int wave_limit) {
  return GRIDSMITH_WIDEST(run_singles)(houses, domains, wave_limit);
}

std::optional<Waves> LatinLogic::run_in_step(Domains& domains, int wave_limit) const {
  return GRIDSMITH_WIDEST(run_singles_in_step)(houses(), domains, wave_limit);
}

// A wave runs the singles to their end, as they cost little beside the family's clues.
Waves run_with_singles(const Houses& houses, Domains& domains, Changed changed, int wave_limit,
                       absl::FunctionRef<bool(const CellSet& changed)> narrow) {
  CellSet fresh;
  for (const int cell : changed) fresh.add(cell);
  for (int cell = 0; changed.empty() && cell < houses.area(); ++cell) fresh.add(cell);
  std::array<Mask, kMaxCells> before;
  for (int wave = 1; wave <= wave_limit; ++wave) {
    std::ranges::copy(domains, before.begin());
    if (!narrow(fresh) ||
        run_singles(houses, domains, kNoWaveLimit).end == Waves::End::kContradiction)
      return {Waves::End::kContradiction, wave};
    fresh = {};
    for (int cell = 0; cell < houses.area(); ++cell)
      fresh.add_if(domains[cell] != before[cell], cell);
    if (fresh.empty()) return {Waves::End::kSettled, wave};
  }
  return {Waves::End::kLimit, wave_limit};
}

}  // namespace gridsmith::internal::latin
#endif
