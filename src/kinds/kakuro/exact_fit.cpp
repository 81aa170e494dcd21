#include <bitset>

#include "core/text.h"
#include "kinds/kakuro/techniques.h"

namespace gridsmith::internal::kakuro {
namespace {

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
