#include "kinds/sudoku/climb.h"

#include <limits>
#include <map>
#include <set>

namespace gridsmith::internal::sudoku {
namespace {

constexpr int kVisits = 10'000;
constexpr int kMovesPerVisit = 20;
constexpr int kFatigue = 6;
/// Puzzles with more givens resist less, but have far more neighbours to go on to.
constexpr int kBonusPerGiven = 18;
constexpr int kUnbeaten = std::numeric_limits<int>::max();

class Climb {
 public:
  Climb(GridClues& pool, Reducer& reducer, Random& random)
      : pool_(pool), reducer_(reducer), propagator_(reducer.propagator()), random_(random) {}

  std::optional<ClueList> run() {
    consider(reducer_.reduce(random_.permutation(pool_.count()), Level::kExtreme));
    for (int visit = 0; visit < kVisits; ++visit) {
      // Each visit makes a puzzle less promising, so that a peak is left in the end.
      auto best = footholds_.extract(std::prev(footholds_.end()));
      for (int move = 0; move < kMovesPerVisit; ++move) {
        const std::optional<ClueList> next = neighbour(best.mapped());
        if (next && consider(*next)) return next;
      }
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

  /// Files a puzzle that is new, unless it is extreme; says whether it is.
  bool consider(const ClueList& clues) {
    const PuzzlePtr puzzle = pool_.puzzle(clues);
    if (!seen_.insert(puzzle->canonical_form()).second) return false;
    const int reached = resistance(clues);
    if (reached == kUnbeaten) return true;
    footholds_.emplace(reached + kBonusPerGiven * puzzle->clue_count(),
                       Foothold{clues, pool_.solution()});
    return false;
  }

  /// Drops a clue, and looks for one or two that make the rest unique again, with any digits.
  std::optional<ClueList> neighbour(const Foothold& from) {
    ClueList clues = from.clues;
    pool_.set_grid(from.grid);
    random_.shuffle(clues);
    clues.pop_back();
    const Domains rest = reducer_.settled(clues, Level::kEasy);
    if (!pool_.fill_at_random(rest, random_, propagator_.budget())) return std::nullopt;
    Domains domains = rest;
    for (int added = 0; added < 3; ++added) {
      const Solutions found = pool_.logic().solutions_within(domains, 2, propagator_.budget());
      if (found.size() == 1) {
        return reducer_.reduce(clues, Level::kExtreme);
      }
      clues.push_back(telling_clue(found[found.front() == pool_.solution() ? 1 : 0]));
      pool_.give(clues.back(), domains);
    }
    return std::nullopt;
  }

  /// A clue that `rival` breaks.
  int telling_clue(const Solution& rival) {
    for (;;) {
      const int clue = random_.below(pool_.count());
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

  GridClues& pool_;
  Reducer& reducer_;
  Propagator& propagator_;
  Random& random_;
  std::multimap<int, Foothold> footholds_;
  std::set<std::string> seen_;
};

}  // namespace

std::optional<ClueList> climb_to_extreme(GridClues& pool, Reducer& reducer, Random& random) {
  return Climb(pool, reducer, random).run();
}

}  // namespace gridsmith::internal::sudoku
