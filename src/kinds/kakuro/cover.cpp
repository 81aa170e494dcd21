// Kakuro as an exact cover. A digit in a cell covers the cell, and that digit in both of its runs.
// A combination covers its run and the digits that it lacks, so the run's cells must cover exactly
// the digits that it has. A run without a sum has no combinations, and its digits are secondary.

#include "kinds/kakuro/logic.h"

namespace gridsmith::internal::kakuro {
namespace {

/// The cells come first, then for each run its nine digits and, if it has a sum, the run itself.
class Items {
 public:
  explicit Items(const Clues& clues) : first_(clues.runs.size()), count_(clues.cell_count()) {
    number_runs(clues, true);
    primary_count_ = count_;
    number_runs(clues, false);
  }

  int digit(int run, int value) const { return first_[run] + value; }
  int whole(int run) const { return first_[run] + kDigits; }
  int primary_count() const { return primary_count_; }
  int secondary_count() const { return count_ - primary_count_; }

 private:
  void number_runs(const Clues& clues, bool with_sum) {
    for (int run = 0; run < clues.run_count(); ++run) {
      if (clues.runs[run].has_sum() != with_sum) continue;
      first_[run] = count_;
      count_ += with_sum ? kDigits + 1 : kDigits;
    }
  }

  std::vector<int> first_;
  int count_;
  int primary_count_ = 0;
};

void add_combinations(ExactCover& cover, const Items& items, int number, const Run& run,
                      const Domains& open) {
  Mask candidates = 0;
  for (const int cell : run.cells()) candidates |= open[cell];
  std::vector<int> covered;
  for (const Mask set : combinations(run.length, run.sum).sets) {
    if ((set & ~candidates) != 0) continue;
    covered = {items.whole(number)};
    for (const int value : Bits(kAllDigits & ~set)) covered.push_back(items.digit(number, value));
    cover.add(covered, run.cells(), set);
  }
}

}  // namespace

std::optional<ExactCover> KakuroLogic::exact_cover(const Domains& open) const {
  const Items items(clues_);
  ExactCover cover(items.primary_count(), items.secondary_count());
  for (int cell = 0; cell < clues_.cell_count(); ++cell) {
    const auto [across, down] = clues_.runs_of[cell];
    for (const int value : Bits(open[cell])) {
      cover.add(std::array{cell, items.digit(across, value), items.digit(down, value)},
                std::array{cell}, bit(value));
    }
  }
  for (const int run : clues_.summed_runs()) {
    add_combinations(cover, items, run, clues_.runs[run], open);
  }
  return cover;
}

}  // namespace gridsmith::internal::kakuro
