// Bounds along signs, on the whole grid at once.

#include "core/vector.h"
#include "kinds/futoshiki/signs.h"

#define HWY_TARGET_INCLUDE "kinds/futoshiki/kernel.cpp"
#include <hwy/foreach_target.h>

#include "latin/kernel.h"

HWY_BEFORE_NAMESPACE();
namespace gridsmith::internal::futoshiki::HWY_NAMESPACE {
namespace {

using namespace latin::HWY_NAMESPACE;

/// What a smaller neighbour cannot be: a cell's highest digit, and all above.
template <class Vector>
Vector from_highest_up(Vector cells) {
  cells |= cells >> 1;
  cells |= cells >> 2;
  cells |= cells >> 4;
  if constexpr (sizeof(typename Vector::Lane) > 1) cells |= cells >> 8;
  return ~(cells >> 1);
}

/// What a larger neighbour cannot be: a cell's lowest digit, and all below.
template <class Vector>
Vector from_lowest_down(Vector cells) {
  return cells ^ (cells - 1);
}

template <Pace kPace, class Layout>
[[gnu::flatten, gnu::noinline]] Waves run_signs_in(Layout layout, const Mask* at_cell,
                                                   Domains& domains, int wave_limit) {
  using Vector = typename Layout::Vector;
  using Vectors = typename SinglesWaves<Layout>::Vectors;
  // For each relation, all ones in the lanes that have it.
  std::array<std::array<Vector, 2 * kAbove>, Layout::kMaxVectors> signs;
  repeat(layout.vectors(), [&](int i) {
    const Vector own = layout.read(at_cell, i) & layout.cells();
    repeat(Constant<2 * kAbove>(),
           [&](int sign) { signs[i][sign] = where_zero(~own & bit(sign)); });
  });
  const auto apply_signs = [&](Vectors& grid) {
    // What each cell rules out for its neighbour in each direction.
    std::array<Vectors, 4> towards;
    repeat(layout.vectors(), [&](int i) {
      const Vector too_low = from_lowest_down(grid[i]);
      const Vector too_high = from_highest_up(grid[i]);
      repeat(Constant<4>(), [&](int way) {
        towards[way][i] = (signs[i][way] & too_low) | (signs[i][kAbove + way] & too_high);
      });
    });
    Vector removed = 0;
    repeat(layout.vectors(), [&](int i) {
      const Vector upper = i > 0 ? towards[kDown][i - 1] : 0;
      const Vector lower = i + 1 < layout.vectors() ? towards[kUp][i + 1] : 0;
      const Vector lost =
          grid[i] & (Layout::from_left(towards[kRight][i]) | Layout::from_right(towards[kLeft][i]) |
                     Layout::from_above(upper, towards[kDown][i]) |
                     Layout::from_below(towards[kUp][i], lower));
      grid[i] ^= lost;
      removed |= lost;
    });
    return removed;
  };
  return SinglesWaves<Layout>(layout).template run<kPace>(domains, wave_limit, apply_signs);
}

template <Pace kPace>
Waves run_signs_at(int side, const Mask* at_cell, Domains& domains, int wave_limit) {
  return in_layout_of_lines(
      side, [&](auto layout) { return run_signs_in<kPace>(layout, at_cell, domains, wave_limit); });
}

constexpr auto& run_signs = run_signs_at<Pace::kQuick>;
constexpr auto& run_signs_trusting = run_signs_at<Pace::kTrusting>;
constexpr auto& run_signs_in_step = run_signs_at<Pace::kInStep>;

[[gnu::flatten]] std::array<latin::CellSet, 4> cells_with(const Mask* at_cell, int area,
                                                          std::array<Mask, 4> wanted) {
  using Cells = Lanes<Mask, 64>;
  std::array<latin::CellSet, 4> sets;
  for (int first = 0; first < area; first += Cells::kCount) {
    const Cells lacking = ~Cells::load(at_cell + first);
    repeat(Constant<4>(), [&](int i) {
      sets[i].add_from(first, static_cast<uint32_t>(~(lacking & wanted[i]).nonzero()));
    });
  }
  return sets;
}

}  // namespace
}  // namespace gridsmith::internal::futoshiki::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridsmith::internal::futoshiki {

Waves Signs::run(Domains& domains, Changed /*changed*/, int wave_limit) const {
  return GRIDSMITH_WIDEST(run_signs)(side_, at_cell_.data(), domains, wave_limit);
}

Waves Signs::run_solvable(Domains& domains) const {
  return GRIDSMITH_WIDEST(run_signs_trusting)(side_, at_cell_.data(), domains, kNoWaveLimit);
}

std::optional<Waves> Signs::run_in_step(Domains& domains, int wave_limit) const {
  return GRIDSMITH_WIDEST(run_signs_in_step)(side_, at_cell_.data(), domains, wave_limit);
}

std::array<latin::CellSet, 4> Signs::cells_with(std::array<Mask, 4> relations) const {
  return GRIDSMITH_WIDEST(cells_with)(at_cell_.data(), side_ * side_, relations);
}

}  // namespace gridsmith::internal::futoshiki
#endif
