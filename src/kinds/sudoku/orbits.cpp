#include "kinds/sudoku/orbits.h"

#include "core/grid.h"
#include "core/text.h"

namespace gridsmith::internal::sudoku {
namespace {

Symmetry symmetry_named(std::string_view name) {
  if (name == "none") return {};
  if (name == "half-turn") return {.flip_rows = true, .flip_cols = true};
  if (name == "quarter-turn") return {.flip_rows = true, .transpose = true};
  if (name == "mirror") return {.flip_cols = true};
  fail("unknown symmetry '", name,
       "': the symmetries are half-turn, quarter-turn, mirror and none");
}

}  // namespace

Orbits orbits_of(int side, std::string_view symmetry) {
  const Symmetry move = symmetry_named(symmetry);
  const Size size = {side, side};
  Orbits orbits;
  std::vector<bool> taken(size.area());
  for (int first = 0; first < size.area(); ++first) {
    if (taken[first]) continue;
    std::vector<int>& orbit = orbits.emplace_back();
    for (int cell = first; !taken[cell]; cell = size.index(move.apply(size.cell(cell), size))) {
      taken[cell] = true;
      orbit.push_back(cell);
    }
  }
  return orbits;
}

}  // namespace gridsmith::internal::sudoku
