#pragma once

#include "engine/logic.h"
#include "kinds/hashi/chart.h"

namespace gridsmith::internal::hashi {

/// The four easy techniques in one look at an island, with next to no branches.
class CountingKernel final : public Kernel {
 public:
  explicit CountingKernel(const Chart& chart) : chart_(chart) {}

  Waves run(Domains& domains, int wave_limit) const override;
  Waves run_after(std::span<const int> changed, Domains& domains, int wave_limit) const override;

 private:
  const Chart& chart_;
};

}  // namespace gridsmith::internal::hashi
