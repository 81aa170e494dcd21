#pragma once

#include <optional>

#include "core/budget.h"
#include "core/domains.h"
#include "core/random.h"
#include "kinds/kakuro/clues.h"

namespace gridsmith::internal::kakuro {

/// An answer that is being edited, and its clues, whose sums follow its digits.
class Filling {
 public:
  /// A new value for a cell. Where one of the cell's runs has that value, the two cells swap.
  struct Edit {
    int cell = 0;
    int value = 0;
    std::optional<int> partner;
  };

  /// Shows every sum of `layout` as `answer` has it.
  Filling(Clues layout, Solution answer);

  /// Fills a layout with digits whose sums say a lot: few combinations make them.
  static std::optional<Filling> start(Clues layout, Random& random, Budget& budget);

  const Clues& clues() const { return clues_; }
  const Solution& answer() const { return answer_; }

  /// A random edit of `cell` that repeats no digit in a run, if the one drawn is such.
  std::optional<Edit> propose(int cell, Random& random) const;
  /// Returns the edit that undoes it.
  Edit apply(const Edit& edit);

  void hide_sum(int run) { clues_.runs[run].sum = kNoSum; }
  void show_sum(int run) { clues_.runs[run].sum = digit_sum(used_[run]); }

 private:
  void lean_to_telling_sums(Random& random, Budget& budget);
  int vagueness_around(const Edit& edit) const;
  void set(int cell, int value);

  Clues clues_;
  Solution answer_;
  /// The digits of each run.
  std::vector<Mask> used_;
};

/// How far a cell with these candidates is from solved: ten times the logarithm of their number.
inline int doubt(Mask candidates) {
  static constexpr std::array kByCount = {0, 0, 10, 16, 20, 23, 26, 28, 30, 32};
  return kByCount[count_bits(candidates)];
}

inline int total_doubt(const Domains& open) {
  int total = 0;
  for (const Mask candidates : open) total += doubt(candidates);
  return total;
}

}  // namespace gridsmith::internal::kakuro
