#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include "core/level.h"

namespace gridsmith::internal {

/// Where a technique looks.
enum class Scope {
  kUnit,  ///< At one run, island or line; again only when one of that unit's variables changes.
  kGrid,  ///< At everything; again after any change.
};

/// One way of deducing. A technique is
///  - sound: it never removes a value that some solution has, and never assumes uniqueness;
///  - monotone: what it removes from some domains, its level also removes from narrower ones that
///    hold a solution, and the easy level from any;
///  - even-handed: it reports every move that is open, so a mirrored puzzle gets mirrored moves.
struct Technique {
  /// Lower case with hyphens, as `--require` takes it.
  std::string_view name;
  Level level = Level::kEasy;
  /// How hard it is to see, on Sudoku Explainer's scale: easy 1 to 2.3, medium 2.6 to 3.4,
  /// hard 3.6 to 5.4.
  double cost = 1;
  Scope scope = Scope::kGrid;
  /// People take its moves as they come, with those of its like: see LookingMeter. Needs kGrid.
  bool seen_in_passing = false;
  /// No puzzle below this level or side has a use for it, as easier techniques do its work there.
  Level first_used = Level::kEasy;
  int least_side = 0;
};

/// The engine's own techniques, which top every kind's ladder.
inline constexpr Technique kRefutation = {"refutation", Level::kExpert, 7.0};
inline constexpr Technique kSearch = {"search", Level::kExtreme, 10.0};

/// A kind's techniques, and beside them the functions that scan for them.
template <class Scan, size_t kCount>
struct Ladder {
  std::array<Technique, kCount> techniques;
  std::array<Scan, kCount> scans;
};

template <class Scan>
struct LadderEntry {
  Technique technique;
  Scan scan;
};

/// Lets a kind write its ladder as one table, with each scan on its technique's line.
template <class Scan, size_t kCount>
constexpr Ladder<Scan, kCount> make_ladder(const LadderEntry<Scan> (&entries)[kCount]) {
  Ladder<Scan, kCount> ladder{};
  for (size_t i = 0; i < kCount; ++i) {
    ladder.techniques[i] = entries[i].technique;
    ladder.scans[i] = entries[i].scan;
  }
  return ladder;
}

/// A shared ladder with a kind's own techniques in their places, by level and cost.
template <class Scan, size_t kShared, size_t kOwn>
constexpr Ladder<Scan, kShared + kOwn> merged(const Ladder<Scan, kShared>& shared,
                                              const Ladder<Scan, kOwn>& own) {
  const auto rank = [](const Technique& one) { return std::pair(one.level, one.cost); };
  Ladder<Scan, kShared + kOwn> ladder{};
  for (size_t i = 0, j = 0; i + j < kShared + kOwn;) {
    const bool is_own =
        i == kShared || (j < kOwn && rank(own.techniques[j]) < rank(shared.techniques[i]));
    ladder.techniques[i + j] = is_own ? own.techniques[j] : shared.techniques[i];
    ladder.scans[i + j] = is_own ? own.scans[j] : shared.scans[i];
    ++(is_own ? j : i);
  }
  return ladder;
}

}  // namespace gridsmith::internal
