#pragma once

#include <functional>

#include "cages/cages.h"

namespace gridsmith::internal::cages {

/// What a kind's cages look like.
struct Style {
  /// How often a cage is grown to two cells, three, and so on.
  std::vector<double> size_weights;
  /// The share of the cells that may be cages of their own before that counts against a draft.
  double lone_share = 0;
  /// Gives a cage its operation and target, from its digits. False if none suits them.
  std::function<bool(Cage& cage, std::span<const int> digits, Random& random)> label;
};

/// Drafts puzzles in `blank`, whose family is Cages: a random solution is cut into cages, and cut
/// anew where the level's techniques stick.
Drafter make_drafter(const Request& request, const latin::Variant& variant, latin::Grid blank,
                     Style style);

}  // namespace gridsmith::internal::cages
