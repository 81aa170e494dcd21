#include "engine/propagator.h"
#include "engine/search.h"
#include "kinds/kakuro/generator.h"
#include "kinds/kakuro/logic.h"

namespace gridsmith::internal::kakuro {
namespace {

constexpr int kDrawsPerLayout = 100'000;

/// Gives every run a sum at random. False if the runs across and down cannot have the same total.
bool draw_sums(Clues& clues, Random& random) {
  const auto least = [](const Run& run) { return run.length * (run.length + 1) / 2; };
  const auto most = [&](const Run& run) { return run.length * (kDigits + 1) - least(run); };
  int surplus_across = 0;
  for (Run& run : std::span(clues.runs).first(clues.runs.size() - 1)) {
    run.sum = random.between(least(run), most(run));
    surplus_across += run.direction == kAcross ? run.sum : -run.sum;
  }
  Run& last_down = clues.runs.back();
  last_down.sum = surplus_across;
  return last_down.sum >= least(last_down) && last_down.sum <= most(last_down);
}

/// Bare backtracking, which on so few cells sifts sums far faster than a search that deduces.
class UniquenessSieve {
 public:
  UniquenessSieve(const Clues& clues, Budget& budget) : clues_(clues), budget_(budget) {}

  bool passes() {
    for (int run = 0; run < clues_.run_count(); ++run) {
      tables_[run] = &combinations(clues_.runs[run].length, clues_.runs[run].sum);
    }
    return count(first_bits(clues_.cell_count())) == 1;
  }

 private:
  Mask allowed(int run) const { return tables_[run]->allowed[placed_[run]]; }

  /// The ways to fill the `empty` cells, counted no further than it takes to know of two.
  int count(Mask empty) {
    if (empty == 0) return 1;
    budget_.spend(kTinyCells);
    int tightest = 0;
    unsigned digits = ~0U;
    for (const int cell : Bits(empty)) {
      const Mask open =
          allowed(clues_.runs_of[cell][kAcross]) & allowed(clues_.runs_of[cell][kDown]);
      if (count_bits(open) >= count_bits(digits)) continue;
      tightest = cell;
      digits = open;
      if (!has_several(open)) break;
    }
    int ways = 0;
    for (const int value : Bits(digits)) {
      for (const int run : clues_.runs_of[tightest]) placed_[run] |= bit(value);
      ways += count(empty & ~bit(tightest));
      for (const int run : clues_.runs_of[tightest]) placed_[run] &= ~bit(value);
      if (ways > 1) break;
    }
    return ways;
  }

  const Clues& clues_;
  Budget& budget_;
  // Runs have two cells or more, so there are no more runs than cells.
  std::array<const Combinations*, kTinyCells> tables_{};
  std::array<Mask, kTinyCells> placed_{};
};

}  // namespace

std::optional<Solution> sift_tiny_extreme(Clues& layout, Random& random, Budget& budget) {
  const KakuroLogic logic(layout);
  Propagator propagator(logic, budget);
  UniquenessSieve sieve(layout, budget);
  for (int draw = 0; draw < kDrawsPerLayout; ++draw) {
    budget.spend(int64_t{2} * layout.run_count());
    if (draw_sums(layout, random) && sieve.passes() && !propagator.finishes(Level::kExpert)) {
      return search(logic, logic.start(), 1, budget).front();
    }
  }
  return std::nullopt;
}

}  // namespace gridsmith::internal::kakuro
