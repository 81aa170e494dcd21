#include "kinds/futoshiki/kernel.h"

#include "latin/waves.h"

namespace gridsmith::internal::futoshiki {
namespace {

/// What a smaller neighbour cannot be: a cell's highest digit, and all above.
template <class Vector>
Vector from_highest_up(Vector cells) {
  cells |= cells >> 1;
  cells |= cells >> 2;
  cells |= cells >> 4;
  if constexpr (sizeof cells[0] > 1) cells |= cells >> 8;
  return ~(cells >> 1);
}

/// What a larger neighbour cannot be: a cell's lowest digit, and all below.
template <class Vector>
Vector from_lowest_down(Vector cells) {
  return cells ^ (cells - 1);
}

}  // namespace

BoundsKernel::BoundsKernel(int side)
    : side_(side), planes_((is_narrow() ? 2 : side) * kPlanes * kVectorBytes) {
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      const unsigned byte = is_narrow() ? latin::NarrowLayout::byte_of({row, col})
                                        : latin::WideLayout<int>::byte_of({row, col});
      lanes_[row * side + col] = byte / kVectorBytes * kPlanes * kVectorBytes + byte % kVectorBytes;
    }
  }
}

template <class Layout>
Waves BoundsKernel::run_in(Layout layout, Domains& domains, int wave_limit) const {
  using Vector = typename Layout::Vector;
  const uint8_t* planes = planes_.data();
  // What the neighbours rule out, given what each cell of three vectors would rule out.
  const auto ruled_out = [&](int index, int first_plane, const std::array<Vector, 3>& by) {
    const auto signs = [&](int direction) {
      return load<Vector>(planes + (index * kPlanes + first_plane + direction) * kVectorBytes);
    };
    return (signs(kLeft) & Layout::from_left(by[1])) | (signs(kRight) & Layout::from_right(by[1])) |
           (signs(kUp) & Layout::from_above(by[0], by[1])) |
           (signs(kDown) & Layout::from_below(by[1], by[2]));
  };
  const auto apply_signs = [&](auto& grid) {
    std::array<Vector, 3> too_high = {Vector{}, Vector{}, from_highest_up(grid[0])};
    std::array<Vector, 3> too_low = {Vector{}, Vector{}, from_lowest_down(grid[0])};
    Vector removed{};
    latin::repeat(layout.vectors(), [&](int i) {
      const Vector next = i + 1 < layout.vectors() ? grid[i + 1] : Vector{};
      too_high = {too_high[1], too_high[2], from_highest_up(next)};
      too_low = {too_low[1], too_low[2], from_lowest_down(next)};
      const Vector lost = grid[i] & (ruled_out(i, 0, too_high) | ruled_out(i, 4, too_low));
      grid[i] ^= lost;
      removed |= lost;
    });
    return removed;
  };
  return latin::SinglesWaves<Layout>(layout).run(domains, wave_limit, apply_signs);
}

Waves BoundsKernel::run(Domains& domains, int wave_limit) const {
  if (is_narrow()) {
    return run_vectorised([&] { return run_in(latin::NarrowLayout{side_}, domains, wave_limit); });
  }
  if (side_ == 9) {  // By far the commonest wide grid, so worth its own unrolled code.
    return run_vectorised(
        [&] { return run_in(latin::WideLayout<latin::Constant<9>>{}, domains, wave_limit); });
  }
  return run_vectorised([&] { return run_in(latin::WideLayout<int>{side_}, domains, wave_limit); });
}

}  // namespace gridsmith::internal::futoshiki
