#include "kinds/hashi/minimize.h"

#include <algorithm>
#include <cstdlib>

namespace gridsmith::internal::hashi {
namespace {

constexpr int kMendingPasses = 40;
constexpr int kMendsPerNumber = 12;
/// How many rows and columns apart two islands may be to count as near.
constexpr int kReach = 3;

/// On no more cells than this, a new draft is quicker than mending.
constexpr int small_area(Level level) { return level < Level::kHard ? 12 * 12 : 17 * 17; }

/// A spare number is one that the level's techniques need but uniqueness does not.
class Minimizer {
 public:
  Minimizer(Draft& draft, Steering& steering, Level level, Random& random)
      : draft_(draft), grid_(draft.grid()), steering_(steering), level_(level), random_(random) {}

  bool run() {
    for (int pass = 0; pass < kMendingPasses; ++pass) {
      std::vector<int> islands = random_.permutation(grid_.network.island_count());
      hide_unused(islands);
      // The numbers tried last had the least help from others, and are the likeliest to be spare.
      std::ranges::reverse(islands);
      bool minimal = true;
      for (const int island : islands) {
        for (int tries = 0; tries < kMendsPerNumber && is_spare(island); ++tries) {
          if (grid_.clues.size.area() <= small_area(level_)) return false;
          minimal = false;
          mend_around(island);
        }
      }
      if (minimal) return true;
    }
    return false;
  }

 private:
  bool is_shown(int island) const { return grid_.number(island) != kUnnumbered; }

  void hide_unused(std::span<const int> islands) {
    for (const int island : islands) {
      if (!is_shown(island)) continue;
      draft_.hide_number(island);
      if (!steering_.is_within(level_)) draft_.show_number(island);
    }
  }

  bool is_spare(int island) {
    if (!is_shown(island)) return false;
    draft_.hide_number(island);
    // Most second solutions lie close by, where they are far quicker to find.
    const bool unique =
        !steering_.has_rival_at(islands_around(island)) && steering_.is_within(Level::kExtreme);
    draft_.show_number(island);
    return unique;
  }

  auto count_spare(std::span<const int> islands) {
    return std::ranges::count_if(islands, [&](int island) { return is_spare(island); });
  }

  std::vector<int> islands_around(int centre) const {
    const Cell from = grid_.cell(centre);
    std::vector<int> islands;
    for (int island = 0; island < grid_.network.island_count(); ++island) {
      const Cell to = grid_.cell(island);
      if (std::abs(from.row - to.row) <= kReach && std::abs(from.col - to.col) <= kReach) {
        islands.push_back(island);
      }
    }
    return islands;
  }

  /// Changes a bridge nearby and picks the numbers there afresh, unless more are spare then.
  void mend_around(int centre) {
    std::vector<int> nearby = islands_around(centre);
    random_.shuffle(nearby);
    const auto spare = count_spare(nearby);
    std::vector<int> hidden = nearby;
    std::erase_if(hidden, [&](int island) { return is_shown(island); });

    const std::span<const int> pairs = grid_.network.pairs_of(random_.pick(nearby));
    draft_.redraw(random_.pick(pairs), Domains(grid_.network.pair_count(), kAnyBridges));
    for (const int island : hidden) draft_.show_number(island);
    if (!steering_.is_within(level_)) draft_.undo();
    hide_unused(nearby);
    if (count_spare(nearby) <= spare) return;

    draft_.undo();
    for (const int island : nearby) draft_.show_number(island);
    for (const int island : hidden) draft_.hide_number(island);
  }

  Draft& draft_;
  const Grid& grid_;
  Steering& steering_;
  Level level_;
  Random& random_;
};

}  // namespace

bool minimize(Draft& draft, Steering& steering, Level level, Random& random) {
  return Minimizer(draft, steering, level, random).run();
}

}  // namespace gridsmith::internal::hashi
