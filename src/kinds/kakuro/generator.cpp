#include "kinds/kakuro/generator.h"

#include "kinds/kakuro/annealer.h"
#include "kinds/kakuro/harden.h"
#include "kinds/kakuro/hide_sums.h"
#include "kinds/kakuro/layout.h"
#include "kinds/kakuro/puzzle.h"
#include "kinds/kakuro/tiny_extreme.h"

namespace gridsmith::internal::kakuro {
namespace {

constexpr int kSolvingWindowsPerCell = 10;

/// Harder levels get more open grids. Small grids need a wider range to have any choice of layout.
double draw_openness(Size size, Level level, Random& random) {
  const double spread = 20.0 / size.area();
  const double least = (0.125 + spread / 4) * static_cast<int>(level) - spread;
  return least + (0.5 + 2 * spread) * random.fraction();
}

std::optional<Filling> fill_at_level(Clues layout, Level level, Random& random, Budget& budget) {
  if (level == Level::kExtreme && layout.cell_count() <= kTinyCells) {
    return draw_tiny_extreme(std::move(layout), random, budget);
  }
  const int windows = kSolvingWindowsPerCell * layout.cell_count();
  std::optional<Filling> filling = Filling::start(std::move(layout), random, budget);
  if (!filling || !Annealer(*filling, level, random, budget).solve(windows)) return std::nullopt;
  if (level != Level::kEasy && !harden(*filling, level, random, budget)) return std::nullopt;
  return filling;
}

std::optional<Drafted> draft(Size size, Level level, bool minimal, Random& random, Budget& budget) {
  const double openness = draw_openness(size, level, random);
  std::optional<Clues> layout = draw_layout(size, openness, random, budget);
  if (!layout) return std::nullopt;
  std::optional<Filling> filling = fill_at_level(*std::move(layout), level, random, budget);
  if (!filling || (minimal && !hide_sums(*filling, level, random, budget))) return std::nullopt;
  return Drafted{make_puzzle(filling->clues()), filling->answer()};
}

}  // namespace

Drafter drafter(const Request& request) {
  const Size size = request.size;
  if (std::min(size.rows, size.cols) < kMinGeneratedSide ||
      std::max(size.rows, size.cols) > kMaxGeneratedSide) {
    fail("Kakuro is generated with sides from ", kMinGeneratedSide, " to ", kMaxGeneratedSide,
         ", counting the top row and the left column; ", size_name(size), " is not");
  }
  return [size, level = request.level, minimal = request.minimal](Random& random, Budget& budget) {
    return draft(size, level ? *level : random.pick(kLevels), minimal, random, budget);
  };
}

}  // namespace gridsmith::internal::kakuro
