#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/aim.h"
#include "engine/propagator.h"

namespace gridsmith::internal {

/// A solution, and the numbered clues that could be given about it. None is given at first.
class CluePool {
 public:
  virtual ~CluePool() = default;

  /// It follows the clues that are given; its start() has none of them.
  virtual const Logic& logic() const = 0;
  virtual const Solution& solution() const = 0;

  /// Gives clues, by narrowing `domains` or by telling the logic.
  virtual void give(std::span<const int> clues, Domains& domains) = 0;
  /// Undoes what `give` told the logic.
  virtual void withdraw(std::span<const int> clues) = 0;

  /// Whether some solution within `domains` breaks `clue`, which is not given. That is all that
  /// can cost uniqueness, and one search that need not count.
  virtual bool can_be_broken(int clue, Domains& domains, Budget& budget) = 0;
  /// Whether that costs less than a look for the techniques of `level`.
  virtual bool search_undercuts(Level /*level*/) const { return false; }
};

using ClueList = std::vector<int>;

/// Takes clues away from a puzzle while a level still finishes it. Level extreme stands for a
/// search, which finishes any puzzle with one solution.
class Reducer {
 public:
  Reducer(CluePool& pool, Budget& budget);

  /// Tries to drop each clue in turn, and returns the rest in order. The level must finish `clues`.
  ClueList reduce(const ClueList& clues, Level level);

  /// The clues that could each go alone without loss of uniqueness; it stops counting past `most`.
  int count_redundant(const ClueList& clues, int most);

  /// Whether the level finishes the puzzle without clues[position]. It must finish it with.
  bool can_drop(const ClueList& clues, int position, Level level);

  /// What a level below extreme makes of `clues`.
  Domains settled(const ClueList& clues, Level level);
  bool finishes(const ClueList& clues, Level level) { return is_solved(settled(clues, level)); }

  /// Runs task(domains) with `clues` given.
  template <class Task>
  auto with_clues(std::span<const int> clues, Domains& domains, const Task& task) {
    const Withdrawal withdrawal = {pool_, clues};
    pool_.give(clues, domains);
    return task(domains);
  }

  CluePool& pool() { return pool_; }
  Propagator& propagator() { return propagator_; }

 private:
  struct Withdrawal {
    CluePool& pool;
    std::span<const int> clues;
    ~Withdrawal() { pool.withdraw(clues); }
  };

  void thin(std::span<const int> clues, Domains& domains, bool is_settled, size_t depth);
  bool is_needed(int clue, Domains& domains, bool is_settled);

  CluePool& pool_;
  Propagator propagator_;
  Level level_ = Level::kEasy;
  ClueList kept_;
  Domains searched_;
  std::vector<Domains> trials_;
};

/// What to make of a pool's clues, and a kind's say in how.
struct Goal {
  /// The level that may be used, which is extreme for any.
  Level level = Level::kEasy;
  /// Whether the level must also be needed.
  bool exact = false;
  bool minimal = false;
  /// Clues are put back until the score is no higher.
  std::optional<double> max_score;
  /// For grids where reducing to the end would make a puzzle too costly to prove, or to solve.
  /// The level must be above easy.
  bool stop_at_level = false;
  /// How far clues that the level finishes are from an Aim. Empty if there is none.
  std::function<Miss(const ClueList& clues)> miss;
  /// How far they are from what else the kind wants of them.
  std::function<int(const ClueList& clues)> flaws;

  /// How often to draw a spare clue at the end, and leave it in.
  int spare_draws = 0;
  /// Sorts clues into the order in which they should go, at random among equals.
  std::function<void(ClueList&)> arrange;
  /// Draws a clue that could be added to `clues`; nothing if this draw found none.
  std::function<std::optional<int>(const ClueList& clues)> draw_spare;
};

/// Reduces `clues`, which the level must finish, in the order given. From a near miss it adds
/// clues and reduces again, for a while; then it gives nothing.
std::optional<ClueList> reduce_to(const Goal& goal, Reducer& reducer, const ClueList& clues);

/// For clues that the level finishes.
bool meets(const Goal& goal, Reducer& reducer, const ClueList& clues);

}  // namespace gridsmith::internal
