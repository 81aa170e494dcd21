#include <algorithm>
#include <bitset>

#include "core/text.h"
#include "kinds/kakuro/techniques.h"

namespace gridsmith::internal::kakuro {
namespace {

/// The digits from `low` to `high`, which may lie outside 1 to 9.
Mask digits_between(int low, int high) {
  return first_bits(std::clamp(high, 0, kDigits)) & ~first_bits(std::clamp(low - 1, 0, kDigits));
}

/// Fills a run's empty cells in every way, from first to last. Whether a filling can be completed
/// depends only on the set of digits used so far, so each set is followed once.
class Fillings {
 public:
  explicit Fillings(const RunView& view) : view_(view) { completes(0, view.placed()); }

  /// The digits that some filling puts in the empty cell at `position`.
  Mask digits_at(int position) const { return digits_[position]; }

 private:
  bool completes(int position, Mask used) {
    if (position == view_.empty_count()) return true;
    if (followed_[used]) return completed_[used];
    Mask good = 0;
    const Mask open = view_.board()[view_.empty_cells()[position]];
    for (const int value : Bits(open & view_.combinations().allowed[used])) {
      if (completes(position + 1, used | bit(value))) good |= bit(value);
    }
    digits_[position] |= good;
    followed_[used] = true;
    completed_[used] = good != 0;
    return good != 0;
  }

  const RunView& view_;
  std::array<Mask, kDigits> digits_{};
  std::bitset<kDigitSets> followed_;
  std::bitset<kDigitSets> completed_;
};

}  // namespace

// A cell makes up what the others leave of the sum, and they give no less than their lowest
// candidates and no more than their highest.
void high_low(const RunView& view) {
  if (view.empty_count() < 3 || !view.run().has_sum()) return;
  Board& board = view.board();
  const auto least = [&](int cell) { return lowest_bit(board[cell]) + 1; };
  const auto most = [&](int cell) { return highest_bit(board[cell]) + 1; };
  int all_least = 0;
  int all_most = 0;
  for (const int cell : view.empty_cells()) {
    all_least += least(cell);
    all_most += most(cell);
  }
  const int sum = view.sum_left();
  for (const int cell : view.empty_cells()) {
    const int others_least = all_least - least(cell);
    const int others_most = all_most - most(cell);
    board.keep(cell, digits_between(sum - others_most, sum - others_least));
    view.conclude([&] {
      std::vector<std::string> bounds;
      if (most(cell) + others_least > sum) bounds.push_back(cat("at least ", others_least));
      if (least(cell) + others_most < sum) bounds.push_back(cat("at most ", others_most));
      return cat(view.need(), ", and those other than ", cell_name(view.clues().cells[cell]),
                 " give ", listed(bounds));
    });
  }
}

void exact_fit(const RunView& view) {
  const Fillings fillings(view);
  for (int i = 0; i < view.empty_count(); ++i) {
    view.board().keep(view.empty_cells()[i], fillings.digits_at(i));
  }
  view.conclude([&] {
    return cat("trying every way to fill ", view.name(), " from its candidates leaves some unused");
  });
}

}  // namespace gridsmith::internal::kakuro
