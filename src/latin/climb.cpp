#include <limits>
#include <map>
#include <set>

#include "latin/generator.h"

namespace gridsmith::internal::latin {
namespace {

constexpr int kVisits = 10'000;
constexpr size_t kMostGrids = 1000;
constexpr size_t kMostExchanges = 12;
constexpr int kGrowths = 2;
constexpr int kFatigue = 5;
/// Puzzles with more givens resist less, but have far more neighbours to go on to.
constexpr int kBonusPerGiven = 12;
constexpr int kUnbeaten = std::numeric_limits<int>::max();

class Climb {
 public:
  Climb(Pool& pool, Reducer& reducer, Random& random)
      : pool_(pool), reducer_(reducer), propagator_(reducer.propagator()), random_(random) {}

  std::optional<ClueList> run() {
    if (auto found = consider(random_.permutation(pool_.given_count()))) return found;
    for (int visit = 0; visit < kVisits; ++visit) {
      // Each visit makes a puzzle less promising, so that a peak is left in the end.
      auto best = footholds_.extract(std::prev(footholds_.end()));
      if (auto found = try_exchanges(best.mapped())) return found;
      if (auto found = try_growths(best.mapped())) return found;
      best.key() -= kFatigue;
      footholds_.insert(std::move(best));
    }
    return std::nullopt;
  }

 private:
  struct Foothold {
    ClueList clues;
    Solution grid;
  };

  /// Reduces a unique puzzle. Returns it if it is extreme, and else files it if it is new.
  std::optional<ClueList> consider(const ClueList& unique) {
    if (!is_new(unique)) return std::nullopt;
    ClueList clues = reducer_.reduce(unique, Level::kExtreme);
    if (clues.size() < unique.size() && !is_new(clues)) return std::nullopt;
    const int reached = resistance(clues);
    if (reached == kUnbeaten) return clues;
    const int promise = reached + kBonusPerGiven * pool_.puzzle(clues)->clue_count();
    footholds_.emplace(promise, Foothold{std::move(clues), pool_.solution()});
    return std::nullopt;
  }

  bool is_new(const ClueList& clues) {
    return seen_.insert(puzzle_id(*pool_.puzzle(clues))).second;
  }

  /// Makes `from` the pool's grid, and returns its clues less one.
  ClueList one_fewer(const Foothold& from) {
    pool_.set_solution(from.grid);
    ClueList clues = from.clues;
    random_.shuffle(clues);
    clues.pop_back();
    return clues;
  }

  /// Drops a clue and lists the solutions. Any clue that only one of them has makes it unique.
  std::optional<ClueList> try_exchanges(const Foothold& from) {
    const ClueList rest = one_fewer(from);
    const Solutions grids = pool_.logic().solutions_within(reducer_.settled(rest, Level::kEasy),
                                                           kMostGrids, propagator_.budget());
    if (grids.size() == kMostGrids) return std::nullopt;
    std::vector<std::pair<int, int>> exchanges;
    for (int clue = 0; clue < pool_.given_count(); ++clue) {
      for (const int grid : set_apart_by(clue, grids)) exchanges.emplace_back(clue, grid);
    }
    random_.shuffle(exchanges);
    exchanges.resize(std::min(exchanges.size(), kMostExchanges));
    for (const auto& [clue, grid] : exchanges) {
      ClueList clues = rest;
      clues.push_back(clue);
      pool_.set_solution(grids[grid]);
      if (auto found = consider(clues)) return found;
    }
    return std::nullopt;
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

  /// Drops a clue and adds two, from a random solution of the rest.
  std::optional<ClueList> try_growths(const Foothold& from) {
    for (int growth = 0; growth < kGrowths; ++growth) {
      ClueList clues = one_fewer(from);
      Domains domains = reducer_.settled(clues, Level::kEasy);
      const auto grid =
          random_solution_within(domains, pool_.logic(), random_, propagator_.budget());
      if (!grid) continue;
      pool_.set_solution(*grid);
      for (int added = 0; added <= 2; ++added) {
        const Solutions grids = pool_.logic().solutions_within(domains, 2, propagator_.budget());
        if (grids.size() == 1) {
          if (auto found = consider(clues)) return found;
          break;
        }
        clues.push_back(telling_clue(grids[grids.front() == pool_.solution() ? 1 : 0]));
        pool_.give(clues.back(), domains);
      }
    }
    return std::nullopt;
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

  /// How many wrong candidates survive being assumed, where the singles first run out.
  int resistance(const ClueList& clues) {
    Domains left = unrefuted(reducer_.settled(clues, Level::kEasy));
    const int survivors = spare_values(left);
    propagator_.settle(left, Level::kEasy);
    if (is_solved(left)) return survivors;
    const int stubborn = spare_values(unrefuted(left));
    propagator_.settle(left, Level::kExpert);
    return is_solved(left) ? survivors + stubborn : kUnbeaten;
  }

  Domains unrefuted(const Domains& domains) {
    Domains left(domains.size());
    Domains trial;
    for (int cell = 0; cell < std::ssize(domains); ++cell) {
      left[cell] |= bit(pool_.solution()[cell]);
      for (const int value : Bits(domains[cell] & ~left[cell])) {
        trial = domains;
        trial[cell] = bit(value);
        if (propagator_.settle(trial, Level::kEasy, std::array{cell})) add_singles(trial, left);
      }
    }
    return left;
  }

  Pool& pool_;
  Reducer& reducer_;
  Propagator& propagator_;
  Random& random_;
  std::multimap<int, Foothold> footholds_;
  std::set<std::string> seen_;
  /// By the digits of up to four cells; all 0 between uses.
  std::vector<int> times_seen_ = std::vector<int>(1 << 16);
};

}  // namespace

std::optional<ClueList> climb_to_extreme(Pool& pool, Reducer& reducer, Random& random) {
  return Climb(pool, reducer, random).run();
}

}  // namespace gridsmith::internal::latin
