#include "latin/kernel.h"

#include "latin/puzzle.h"

namespace gridsmith::internal::latin {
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

}  // namespace

Waves run_singles(const Houses& houses, Domains& domains, int wave_limit) {
  const auto run_in = [&](auto layout) {
    return run_vectorised([&] {
      using Vector = typename decltype(layout)::Vector;
      return SinglesWaves(layout).run(domains, wave_limit, [](auto& /*grid*/) { return Vector{}; });
    });
  };
  const Size box = houses.box();
  if (!houses.has_regions()) {
    return houses.side() <= NarrowLayout::kLongestSide ? run_in(NarrowLayout{houses.side()})
                                                       : run_in(WideLayout<int>{houses.side()});
  }
  if (!houses.has_only_boxes() || std::max(box.rows, box.cols) > 4)
    return run_house_by_house(houses, domains, wave_limit);
  if (box == Size{3, 3}) return run_in(BoxedLayout<Constant<9>, Constant<3>>{});
  return run_in(BoxedLayout<int, int>{{box.area()}, box.rows, box.cols});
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
