#pragma once

#include "kinds/futoshiki/kernel.h"
#include "latin/logic.h"

namespace gridsmith::internal::futoshiki {

std::span<const Technique> futoshiki_ladder();

class FutoshikiLogic final : public latin::LatinLogic {
 public:
  FutoshikiLogic(int side, std::span<const uint8_t> givens)
      : LatinLogic(latin::Houses::of(side), givens), kernel_(side) {}

  /// Adds a sign that is absent, or removes one that is present.
  void toggle(Sign sign) {
    signs_.toggle(sign);
    kernel_.toggle(sign);
  }
  const SignMap& signs() const { return signs_; }

  std::span<const Technique> ladder() const override { return futoshiki_ladder(); }
  void scan(int technique, int unit, Board& board) const override;
  const Kernel* kernel() const override { return &kernel_; }

 private:
  SignMap signs_;
  BoundsKernel kernel_;
};

}  // namespace gridsmith::internal::futoshiki
