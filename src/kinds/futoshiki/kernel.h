#pragma once

#include <vector>

#include "engine/logic.h"
#include "kinds/futoshiki/signs.h"
#include "latin/houses.h"

namespace gridsmith::internal::futoshiki {

/// Bounds along signs, and singles, on the whole grid at once.
class BoundsKernel final : public Kernel {
 public:
  explicit BoundsKernel(const latin::Houses& houses);

  /// Adds a sign that is absent, or removes one that is present.
  void toggle(Sign sign);

  Waves run(Domains& domains, int wave_limit) const override;

 private:
  template <class Layout>
  Waves run_in(Layout layout, Domains& domains, int wave_limit) const;
  bool is_narrow() const { return side_ <= 8; }
  void toggle_lane(int cell, int plane);

  const latin::Houses& houses_;
  int side_;
  /// For each vector of the grid, eight vectors with a lane set where a cell has a larger
  /// neighbour in each direction, and then a smaller one.
  std::vector<uint8_t> planes_;
};

}  // namespace gridsmith::internal::futoshiki
