// A best-first search among unique puzzles, toward those in which most wrong candidates survive
// being assumed. Nearly every neighbour of a stubborn puzzle is far easier, so the tests of one run
// from the cheapest to the dearest.

#include <limits>
#include <map>

#include <absl/container/flat_hash_set.h>

#include "latin/generator.h"

namespace gridsmith::internal::latin {
namespace {

constexpr int kVisits = 15'000;
/// With more solutions than this, a puzzle less one clue is not worth listing.
constexpr int kMostGrids = 256;
/// How much less open than its parent a puzzle may be, in candidates.
constexpr int kOpennessSlack = 35;

// A puzzle's promise is its resistance and a bonus, less its fatigue.

/// The resistance of a puzzle in which all survive the first round.
constexpr double kFullResistance = 160;
/// What a round counts for, beside the one before.
constexpr double kLaterRound = 0.4;
/// Puzzles with more givens resist less, but have far more neighbours to go on to.
constexpr int kBonusPerGiven = 8;
/// Of the cells. A bonus for more givens than this would lead to crowded, easy puzzles.
constexpr double kRewardedShare = 0.33;
/// Each visit makes a puzzle less promising, so that a peak is left in the end.
constexpr int kFatigue = 5;
/// How much less promising than its parent a puzzle may be.
constexpr int kPromiseSlack = 30;
constexpr int kUnbeaten = std::numeric_limits<int>::max();

/// The candidates that the singles leave. A cell with just two counts against, as chains run there.
int openness_of(const Domains& domains) {
  const auto is_pair = [](Mask open) { return count_bits(open) == 2; };
  return spare_values(domains) - 3 * static_cast<int>(std::ranges::count_if(domains, is_pair));
}

class Climb {
 public:
  Climb(Pool& pool, Reducer& reducer, Random& random)
      : pool_(pool), reducer_(reducer), propagator_(reducer.propagator()), random_(random) {}

  std::optional<ClueList> run() {
    consider(random_.permutation(pool_.given_count()));
    for (int visit = 0; visit < kVisits && !extreme_ && !footholds_.empty(); ++visit) {
      auto best = footholds_.extract(std::prev(footholds_.end()));
      Foothold& from = best.mapped();
      least_promise_ = best.key() - kPromiseSlack;
      least_openness_ = from.openness - kOpennessSlack;
      if (from.visits < from.clues.size()) try_exchanges(from, from.visits++);
      try_growth(from);
      // The larger its clues, the fewer exchanges a puzzle has.
      for (size_t turn = 1; turn < pool_.cells_of(0).size(); ++turn) try_new_digits(from);
      best.key() -= kFatigue;
      footholds_.insert(std::move(best));
    }
    if (!extreme_) return std::nullopt;
    pool_.set_solution(extreme_->grid);
    return reducer_.reduce(extreme_->clues, Level::kExtreme);
  }

 private:
  struct Foothold {
    ClueList clues;
    Solution grid;
    int openness = 0;
    size_t visits = 0;
  };

  /// Files a unique puzzle on the pool's grid, reduced, if it is new and promising.
  void consider(const ClueList& unique) {
    if (extreme_) return;
    const Domains domains = reducer_.settled(unique, Level::kEasy);
    const int openness = openness_of(domains);
    if (openness < least_openness_) return;
    const std::vector<int> cells = cells_of(unique);
    Givens givens(domains.size());
    for (const int cell : cells) givens[cell] = pool_.solution()[cell] + 1;
    if (!seen_.insert(std::move(givens)).second) return;

    const int rewarded = std::min<int>(std::ssize(cells), kRewardedShare * std::ssize(domains));
    const int bonus = kBonusPerGiven * rewarded;
    if (!may_resist(domains, least_promise_ - bonus)) return;
    const int reached = resistance(domains);
    if (reached == kUnbeaten) {
      extreme_ = {unique, pool_.solution()};
      return;
    }
    if (reached + bonus < least_promise_) return;
    ClueList clues = reducer_.reduce(unique, Level::kExtreme);
    if (clues.size() < unique.size()) return consider(clues);
    random_.shuffle(clues);
    footholds_.emplace(reached + bonus, Foothold{std::move(clues), pool_.solution(), openness});
  }

  std::vector<int> cells_of(const ClueList& clues) const {
    std::vector<int> cells;
    cells.reserve(pool_.solution().size());
    for (const int clue : clues) std::ranges::copy(pool_.cells_of(clue), std::back_inserter(cells));
    return cells;
  }

  Solutions solutions_within(const Domains& domains, int limit) {
    return pool_.logic().solutions_within(domains, limit, propagator_.budget());
  }

  // The three ways to a neighbour.

  /// Makes `from` the pool's grid, and returns its clues less one.
  ClueList without(const Foothold& from, size_t position) {
    pool_.set_solution(from.grid);
    ClueList clues = from.clues;
    clues[position] = clues.back();
    clues.pop_back();
    return clues;
  }

  /// Drops a clue and lists the solutions. Any clue that only one of them has makes it unique.
  void try_exchanges(const Foothold& from, size_t position) {
    ClueList clues = without(from, position);
    const Domains rest = reducer_.settled(clues, Level::kEasy);
    const Solutions grids = solutions_within(rest, kMostGrids);
    if (std::ssize(grids) == kMostGrids) return;
    for (int clue = 0; clue < pool_.given_count(); ++clue) {
      clues.push_back(clue);
      for (const int grid : set_apart_by(clue, grids)) {
        pool_.set_solution(grids[grid]);
        consider(clues);
      }
      clues.pop_back();
    }
  }

  /// The grids whose digits in a clue's cells no other grid has.
  std::vector<int> set_apart_by(int clue, const Solutions& grids) {
    propagator_.budget().spend(std::ssize(grids));
    const int side = pool_.logic().houses().side();
    const auto digits = [&](const Solution& grid) {
      int number = 0;
      for (const int cell : pool_.cells_of(clue)) number = number * side + grid[cell];
      return number;
    };
    for (const Solution& grid : grids) ++times_seen_[digits(grid)];
    std::vector<int> alone;
    for (int grid = 0; grid < std::ssize(grids); ++grid) {
      if (std::exchange(times_seen_[digits(grids[grid])], 0) == 1) alone.push_back(grid);
    }
    return alone;
  }

  /// Drops a clue and adds up to two, from a random solution of the rest.
  void try_growth(const Foothold& from) {
    ClueList clues = without(from, random_.below(static_cast<int>(from.clues.size())));
    Domains domains = reducer_.settled(clues, Level::kEasy);
    const auto grid = random_solution_within(domains, pool_.logic(), random_, propagator_.budget());
    if (!grid) return;
    pool_.set_solution(*grid);
    for (int added = 0;; ++added) {
      const Solutions grids = solutions_within(domains, 2);
      if (grids.size() == 1) return consider(clues);
      if (added == 2) return;
      clues.push_back(telling_clue(grids[grids.front() == pool_.solution() ? 1 : 0]));
      pool_.give(std::array{clues.back()}, domains);
    }
  }

  /// A clue that `rival` breaks.
  int telling_clue(const Solution& rival) {
    for (;;) {
      const int clue = random_.below(pool_.given_count());
      const auto differs = [&](int cell) { return rival[cell] != pool_.solution()[cell]; };
      if (std::any_of(pool_.cells_of(clue).begin(), pool_.cells_of(clue).end(), differs))
        return clue;
    }
  }

  /// Keeps the pattern, and gives one cell each other digit, with any digit in a second.
  void try_new_digits(const Foothold& from) {
    std::vector<int> cells = cells_of(from.clues);
    random_.shuffle(cells);
    Domains domains = pool_.logic().start();
    domains[cells[0]] &= ~bit(from.grid[cells[0]]);
    for (const int cell : std::span(cells).subspan(2)) domains[cell] = bit(from.grid[cell]);
    if (!propagator_.settle(domains, Level::kEasy)) return;
    Domains trial;
    for (const int first : Bits(domains[cells[0]])) {
      for (const int second : Bits(domains[cells[1]])) {
        trial = domains;
        trial[cells[0]] = bit(first);
        trial[cells[1]] = bit(second);
        if (!propagator_.settle(trial, Level::kEasy) || openness_of(trial) < least_openness_)
          continue;
        Solutions grids = solutions_within(trial, 2);
        if (grids.size() != 1) continue;
        pool_.set_solution(std::move(grids.front()));
        consider(from.clues);
      }
    }
  }

  // How stubborn a puzzle is.

  /// Round by round, the share of the wrong candidates that survive being assumed.
  int resistance(Domains domains) {
    double weight = kFullResistance / (spare_values(domains) + 1.0);
    double total = 0;
    // Without this the climb is lured by puzzles that one hidden triple, say, opens up.
    propagator_.settle(domains, Level::kHard);
    while (!is_solved(domains)) {
      Domains left(domains.size());
      for (int cell = 0; cell < std::ssize(domains); ++cell) assume_each(cell, domains, left);
      if (left == domains) {
        propagator_.settle(domains, Level::kExpert);
        if (!is_solved(domains)) return kUnbeaten;
        break;
      }
      total += weight * spare_values(left);
      weight *= kLaterRound;
      domains = std::move(left);
      propagator_.settle(domains, Level::kEasy);
    }
    return static_cast<int>(total);
  }

  /// False once a sample of the cells has clearly too few survivors for that resistance.
  bool may_resist(const Domains& domains, int resistance) {
    // A prime above any side, so that the sample is spread over the grid.
    constexpr int kStride = 31;
    constexpr int kLuck = 4;
    // So few are worth a full look, however high the climb has come.
    constexpr double kFewFailures = 0.25;
    const double may_fail = std::max(kFewFailures, 1 - resistance / kFullResistance);
    const int area = static_cast<int>(domains.size());
    Domains left(area);
    int wrong = 0;
    int failed = 0;
    for (int turn = 0; turn < area / 2; ++turn) {
      const int cell = turn * kStride % area;
      assume_each(cell, domains, left);
      wrong += count_bits(domains[cell]) - 1;
      failed += count_bits(domains[cell] & ~left[cell]);
      if (failed > may_fail * wrong + kLuck) return false;
    }
    return true;
  }

  /// Adds to `survivors` the cell's candidates that the singles do not refute, and what they force.
  void assume_each(int cell, const Domains& domains, Domains& survivors) {
    survivors[cell] |= bit(pool_.solution()[cell]);
    for (const int value : Bits(domains[cell] & ~survivors[cell])) {
      trial_ = domains;
      trial_[cell] = bit(value);
      if (propagator_.settle(trial_, Level::kEasy, std::array{cell}))
        add_singles(trial_, survivors);
    }
  }

  Pool& pool_;
  Reducer& reducer_;
  Propagator& propagator_;
  Random& random_;
  /// By promise.
  std::multimap<int, Foothold> footholds_;
  std::optional<Foothold> extreme_;
  absl::flat_hash_set<Givens> seen_;
  /// What a neighbour of the puzzle under visit must have. The first puzzle has them.
  int least_promise_ = 0;
  int least_openness_ = -3 * kMaxCells;
  Domains trial_;
  /// By the digits of up to four cells; all 0 between uses.
  std::vector<int> times_seen_ = std::vector<int>(1 << 16);
};

}  // namespace

std::optional<ClueList> climb_to_extreme(Pool& pool, Reducer& reducer, Random& random) {
  return Climb(pool, reducer, random).run();
}

}  // namespace gridsmith::internal::latin
