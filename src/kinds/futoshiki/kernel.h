#pragma once

#include <vector>

#include "engine/logic.h"
#include "kinds/futoshiki/signs.h"

namespace gridsmith::internal::futoshiki {

/// Bounds along signs, and singles, on the whole grid at once.
class BoundsKernel final : public Kernel {
 public:
  explicit BoundsKernel(int side);

  /// Adds a sign that is absent, or removes one that is present.
  void toggle(Sign sign) {
    toggle_lane(sign.smaller, direction_of(sign));
    toggle_lane(sign.larger, 4 + (direction_of(sign) ^ 1));
  }

  Waves run(Domains& domains, int wave_limit) const override;

 private:
  static constexpr int kPlanes = 8;
  static constexpr int kVectorBytes = 32;

  template <class Layout>
  Waves run_in(Layout layout, Domains& domains, int wave_limit) const;
  bool is_narrow() const { return side_ <= 8; }
  void toggle_lane(int cell, int plane) {
    uint8_t* lane = &planes_[lanes_[cell] + plane * kVectorBytes];
    const bool wide = !is_narrow();
    lane[0] ^= 0xFF;
    if (wide) lane[1] ^= 0xFF;
  }

  int side_;
  /// For each vector of the grid, eight vectors with a lane set where a cell has a larger
  /// neighbour in each direction, and then a smaller one.
  std::vector<uint8_t> planes_;
  /// Where each cell lies in the first of its planes.
  std::array<uint16_t, latin::kMaxCells> lanes_;
};

}  // namespace gridsmith::internal::futoshiki
