#include "kinds/kakuro/generator.h"

#include "kinds/kakuro/annealer.h"
#include "kinds/kakuro/harden.h"
#include "kinds/kakuro/layout.h"
#include "kinds/kakuro/puzzle.h"

namespace gridsmith::internal::kakuro {
namespace {

constexpr double kLeaningTemperature = 6;
constexpr int kWindowsPerCell = 20;

PuzzlePtr draft(Size size, Level level, Random& random, Budget& budget) {
  const double openness = 0.125 * static_cast<int>(level) + 0.5 * random.fraction();
  std::optional<Clues> layout = draw_layout(size, openness, random, budget);
  if (!layout) return nullptr;
  std::optional<Filling> filling =
      Filling::start(*std::move(layout), kLeaningTemperature, random, budget);
  if (!filling) return nullptr;
  if (!Annealer(*filling, level, random, budget)
           .solve(kWindowsPerCell * filling->clues().cell_count()))
    return nullptr;
  if (level != Level::kEasy && !harden(*filling, level, random, budget)) return nullptr;
  return make_puzzle(filling->clues());
}

}  // namespace

Drafter drafter(const Request& request) {
  const Size size = request.size;
  if (std::min(size.rows, size.cols) < kMinGeneratedSide ||
      std::max(size.rows, size.cols) > kMaxGeneratedSide) {
    fail("Kakuro is generated with sides from ", kMinGeneratedSide, " to ", kMaxGeneratedSide,
         ", counting the top row and the left column; ", size_name(size), " is not");
  }
  return [size, level = request.level](Random& random, Budget& budget) {
    return draft(size, level ? *level : random.pick(kLevels), random, budget);
  };
}

}  // namespace gridsmith::internal::kakuro
