#include "kinds/hashi/generator.h"

#include "kinds/hashi/puzzle.h"
#include "kinds/hashi/steering.h"

namespace gridsmith::internal::hashi {
namespace {

constexpr int kSmallestSide = 5;
constexpr int kLargestSide = 30;

/// Hides every number that the puzzle can do without and stay within `level`.
void hide_numbers(Draft& draft, Steering& steering, Level level, Random& random) {
  for (const int island : random.permutation(draft.chart().network.island_count())) {
    draft.hide_number(island);
    if (!steering.is_within(level)) draft.show_number(island);
  }
}

bool is_minimal(Draft& draft, Steering& steering) {
  for (int island = 0; island < draft.chart().network.island_count(); ++island) {
    if (draft.chart().number(island) == kUnnumbered) continue;
    draft.hide_number(island);
    const bool needed = !steering.is_within(Level::kExtreme);
    draft.show_number(island);
    if (!needed) return false;
  }
  return true;
}

PuzzlePtr draft_puzzle(const Request& request, Random& random, Budget& budget) {
  const Level level = request.level ? *request.level : random.pick(kLevels);
  std::optional<Layout> layout;
  while (!layout) layout = grow_layout(request.size, random, budget);
  Draft draft(std::move(*layout), random);
  Steering steering(draft, random, budget);
  if (!steering.ease_to(std::min(level, Level::kExpert))) return nullptr;
  if (request.minimal) {
    hide_numbers(draft, steering, level, random);
    if (!is_minimal(draft, steering)) return nullptr;
  } else if (!steering.harden_to(level)) {
    return nullptr;
  }
  return std::make_shared<HashiPuzzle>(draft.take_chart());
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
