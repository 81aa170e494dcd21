#pragma once

#include <functional>

#include "kinds/kakuro/filling.h"
#include "kinds/kakuro/logic.h"

namespace gridsmith::internal::kakuro {

/// Edits an answer one small window at a time, and follows what a rung's run techniques can deduce
/// from its sums. All that does not depend on a window's runs is deduced once, so an edit inside
/// the window costs only its own consequences.
class Annealer {
 public:
  enum class Verdict { kUndo, kKeep, kDone };
  /// Is shown what the rung leaves open after an edit.
  using Judge = std::function<Verdict(const Domains& open)>;

  Annealer(Filling& filling, Level rung, Random& random, Budget& budget);

  /// What the rung leaves open.
  const Domains& open() const { return open_; }
  /// To be called when the filling was changed from outside.
  void refresh() { settler_.settle_without({}, open_); }

  /// Anneals until the rung solves the puzzle. False if `windows` were not enough.
  bool solve(int windows);

  /// Tries edits in the two runs of `centre`. True as soon as the judge is done.
  bool edit_around(int centre, const Judge& judge);

  /// A cell that the rung leaves open, or any cell if there is none.
  int pick_open_cell();

 private:
  void open_window(int centre);
  bool is_in_window(int cell) const;

  Filling& filling_;
  Random& random_;
  Budget& budget_;
  RunSettler settler_;
  std::vector<int> window_cells_;
  std::vector<int> window_runs_;
  Domains outside_;
  Domains open_;
  Domains trial_;
};

}  // namespace gridsmith::internal::kakuro
