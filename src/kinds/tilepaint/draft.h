#pragma once

#include "core/domains.h"
#include "core/random.h"
#include "kinds/tilepaint/clues.h"

namespace gridsmith::internal::tilepaint {

/// A painted tiling under edit. Its shown sums always agree with its paint, and edits can be
/// undone.
class Draft {
 public:
  /// With `keeps_picture`, no edit changes the colour of a cell.
  Draft(Tiling tiling, Solution paint, bool keeps_picture);

  const Clues& clues() const { return clues_; }
  const Tiling& tiling() const { return clues_.tiling; }
  const Solution& paint() const { return paint_; }
  int hidden_sums() const;

  /// 0 for a lively painting; it rises with long stretches of one colour, lines of one colour, and
  /// a painted share far from half. A picture is never dull.
  int dullness() const;
  /// Whether about half is painted, and no line is of one colour.
  bool is_presentable() const;

  /// Gives the tile at `cell` the other colour, or moves a wall of that cell. False, with nothing
  /// changed, if the edit that was drawn would leave a tile in pieces or of a bad size.
  bool edit_at(int cell, Random& random);
  /// Hides a sum that is shown, or shows one that is hidden.
  void toggle(int line);

  /// Accepts the edits so far, or takes back those since the last `keep`.
  void keep() { journal_.clear(); }
  void undo();

 private:
  struct Edit {
    enum class Sort { kFlip, kMove, kToggle } sort;
    /// A tile, a cell or a line.
    int subject;
    int tile = 0;
  };

  bool reshape(int cell, Random& random);
  /// Returns the edit that undoes it.
  Edit apply(Edit edit);
  void recount(int line);
  /// How many cells the painted ones are from half of all.
  int imbalance() const;
  bool can_give(int cell) const;

  Clues clues_;
  Solution paint_;
  bool keeps_picture_;
  /// By line.
  std::vector<int> painted_;
  std::vector<int> dullness_;
  std::vector<Edit> journal_;
};

}  // namespace gridsmith::internal::tilepaint
