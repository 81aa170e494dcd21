#pragma once

#include "kinds/hashi/layout.h"

namespace gridsmith::internal::hashi {

/// A puzzle in the making: fixed islands, and an answer that keeps every rule and from which the
/// numbers follow.
class Draft {
 public:
  /// Adds some loops to the layout's tree and doubles some bridges, outside its core.
  Draft(Layout layout, Random& random);

  const Grid& grid() const { return grid_; }
  const Solution& answer() const { return answer_; }
  std::span<const int> core_pairs() const { return core_pairs_; }
  Grid take_grid() { return std::move(grid_); }

  /// Gives `pair` another number of bridges, takes away what that crosses, and mends the
  /// connection with one new bridge for each that went. All values stay within `open`, which must
  /// hold the answer and be settled for crossings. False, with nothing changed, if that fails.
  bool redraw(int pair, const Domains& open);
  /// The pairs that the last redraw changed.
  std::span<const int> changed() const { return changed_; }
  /// Takes the last redraw back.
  void undo();

  /// A hidden number stays hidden through redraws.
  void hide_number(int island);
  void show_number(int island);

 private:
  int draw_bridges(Mask allowed);
  bool is_crossed(int pair) const;
  void set(int pair, int bridges);
  void change(int pair, int bridges);
  bool remove(int pair, const Domains& open);
  /// Which of `sides_` holds the islands that lose their connection without `pair`, or -1.
  int cut_off_side(int pair);

  Grid grid_;
  Solution answer_;
  std::vector<int> core_pairs_;
  Random& random_;
  std::vector<bool> hidden_;
  std::vector<int> changed_;
  std::vector<int> former_;
  std::array<std::vector<int>, 2> sides_;
  std::vector<int8_t> side_of_;
};

}  // namespace gridsmith::internal::hashi
