#include "kinds/tilepaint/equation.h"

namespace gridsmith::internal::tilepaint {

bool Equation::narrow(Board& board) const {
  if (total_ < 0 || total_ > reach_) return false;
  if (reach_ >= kSumLimit) return true;

  // made[i] holds the sums that the terms before i can make.
  std::array<SumSet, kSumLimit> made;
  made[0] = 1;
  for (int i = 0; i < count_; ++i) made[i + 1] = made[i] | made[i] << std::abs(terms_[i].weight);

  // The sums from which the terms after i can reach the total.
  SumSet wanted = SumSet{1} << total_;
  if ((made[count_] & wanted) == 0) return false;
  for (int i = count_ - 1; i >= 0; --i) {
    const auto [tile, weight] = terms_[i];
    const Mask counting = weight > 0 ? kPainted : kBlank;
    const SumSet wanted_with = wanted >> std::abs(weight);
    if ((made[i] & wanted) == 0) board.keep(tile, counting);
    if ((made[i] & wanted_with) == 0) board.remove(tile, counting);
    wanted |= wanted_with;
  }
  return true;
}

}  // namespace gridsmith::internal::tilepaint
