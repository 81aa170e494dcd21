#include "kinds/hashi/generator.h"

#include "kinds/hashi/minimize.h"
#include "kinds/hashi/puzzle.h"
#include "kinds/hashi/steering.h"

namespace gridsmith::internal::hashi {
namespace {

constexpr int kSmallestSide = 5;
constexpr int kLargestSide = 30;
/// Extreme puzzles are rare, and each try costs more on a larger grid. So a grid with a longer side
/// than this grows around a small extreme puzzle.
constexpr int kLargestCore = 10;
/// The least room beside a core in which islands grow well.
constexpr int kCoreMargin = 3;
constexpr int kSurroundingsPerCore = 300;

std::optional<Draft> steered_draft(Size size, Level level, bool minimal, Random& random,
                                   Budget& budget) {
  std::optional<Layout> layout;
  while (!layout) layout = grow_layout(size, random, budget);
  Draft draft(std::move(*layout), random);
  Steering steering(draft, random, budget);
  if (!steering.ease_to(std::min(level, Level::kExpert))) return std::nullopt;
  const bool done = minimal ? minimize(draft, steering, level, random) : steering.harden_to(level);
  if (!done) return std::nullopt;
  return draft;
}

int core_side(int side) {
  return side <= kLargestCore ? side : std::min(kLargestCore, side - kCoreMargin);
}

// The surroundings may give the core a second solution or a way in, so each is checked.
std::optional<Draft> draft_around_core(Size size, Random& random, Budget& budget) {
  const Size core_size = {core_side(size.rows), core_side(size.cols)};
  const auto core = steered_draft(core_size, Level::kExtreme, /*minimal=*/false, random, budget);
  for (int tries = 0; core && tries < kSurroundingsPerCore; ++tries) {
    auto layout = grow_layout_around(core->grid(), core->answer(), size, random, budget);
    if (!layout) continue;
    Draft draft(std::move(*layout), random);
    Steering steering(draft, random, budget);
    if (steering.ease_to(Level::kMedium) && steering.is_within(Level::kExtreme) &&
        !steering.is_within(Level::kExpert)) {
      return draft;
    }
  }
  return std::nullopt;
}

std::optional<Drafted> draft_puzzle(const Request& request, Random& random, Budget& budget) {
  const Level level = request.level ? *request.level : random.pick(kLevels);
  const Size size = request.size;
  const bool needs_core =
      level == Level::kExtreme && !request.minimal && std::max(size.rows, size.cols) > kLargestCore;
  auto draft = needs_core ? draft_around_core(size, random, budget)
                          : steered_draft(size, level, request.minimal, random, budget);
  if (!draft) return std::nullopt;
  return Drafted{std::make_shared<HashiPuzzle>(draft->take_grid()), draft->answer()};
}

}  // namespace

Drafter drafter(const Request& request) {
  const auto [rows, cols] = request.size;
  if (std::min(rows, cols) < kSmallestSide || std::max(rows, cols) > kLargestSide) {
    fail("Hashi is generated with ", kSmallestSide, " to ", kLargestSide, " cells a side, not ",
         size_name(request.size));
  }
  return
      [request](Random& random, Budget& budget) { return draft_puzzle(request, random, budget); };
}

}  // namespace gridsmith::internal::hashi
