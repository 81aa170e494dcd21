#include "kinds/hashi/clues.h"

#include <algorithm>

#include "core/text.h"

namespace gridsmith::internal::hashi {

Clues checked_clues(Size size, std::vector<Island> islands) {
  if (size.rows > kMaxSide || size.cols > kMaxSide) {
    fail("a Hashi grid has at most ", kMaxSide, " cells a side, not ", size_name(size));
  }
  if (islands.empty()) fail("the grid has no islands");
  std::ranges::sort(islands, {}, &Island::cell);
  const auto twin = std::ranges::adjacent_find(islands, {}, &Island::cell);
  if (twin != islands.end()) fail("there are two islands at ", cell_name(twin->cell));
  for (const Island& island : islands) {
    if (island.number > kMaxNumber) {
      fail(island_name(island), " is too high: an island takes at most ", kMaxNumber, " bridges");
    }
  }
  return {size, std::move(islands)};
}

std::string canonical_form(const Clues& clues) {
  std::string least;
  std::string image;
  for (const Symmetry symmetry : kSymmetries) {
    const Size size = symmetry.apply(clues.size);
    image.assign(size.area(), '.');
    for (const Island& island : clues.islands) {
      image[size.index(symmetry.apply(island.cell, clues.size))] =
          static_cast<char>('0' + island.number);
    }
    image += static_cast<char>(size.cols);
    if (least.empty() || image < least) least = image;
  }
  return least;
}

std::string island_name(const Island& island) {
  if (island.number == kUnnumbered) return cat("the island at ", cell_name(island.cell));
  return cat("the ", island.number, " at ", cell_name(island.cell));
}

}  // namespace gridsmith::internal::hashi
