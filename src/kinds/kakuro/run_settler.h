#pragma once

#include <span>
#include <vector>

#include "core/budget.h"
#include "kinds/kakuro/techniques.h"

namespace gridsmith::internal::kakuro {

/// Propagates the techniques that look at one run, for clues that have a solution. Annealing meets
/// the same runs again and again, so it remembers what the techniques made of each.
class RunSettler {
 public:
  /// The sums may change between calls. Rungs above hard count as hard.
  RunSettler(const Clues& clues, Level rung, Budget& budget);

  /// All that can be deduced without the `ignored` runs.
  void settle_without(std::span<const int> ignored, Domains& domains);
  /// Goes on from there with those runs too.
  void settle_from(std::span<const int> runs, Domains& domains);

 private:
  /// A run's sum and candidates, nine bits each.
  using Packed = std::array<uint64_t, 2>;
  struct Memory {
    Packed before{};
    Packed after{};
  };

  void enqueue(int run);
  void drain(Domains& domains);
  void settle_run(int number, Domains& domains);
  Packed work_out(int number, const Domains& domains);

  const Clues& clues_;
  Budget& budget_;
  std::vector<void (*)(const RunView&)> scans_;
  std::vector<Memory> memory_;
  std::vector<int> queue_;
  std::vector<uint8_t> queued_;
  Domains scratch_;
  Board board_;
};

}  // namespace gridsmith::internal::kakuro
