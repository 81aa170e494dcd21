#include "kinds/futoshiki/signs.h"

namespace gridsmith::internal::futoshiki {

const std::vector<Sign>& neighbour_pairs(int side) {
  static const auto by_side = [] {
    std::array<std::vector<Sign>, latin::kMaxSide + 1> all;
    for (int n = 1; n <= latin::kMaxSide; ++n) {
      for (int cell = 0; cell < n * n; ++cell) {
        if (cell % n + 1 < n) all[n].push_back({cell, cell + 1});
        if (cell / n + 1 < n) all[n].push_back({cell, cell + n});
      }
    }
    return all;
  }();
  return by_side.at(side);
}

}  // namespace gridsmith::internal::futoshiki
