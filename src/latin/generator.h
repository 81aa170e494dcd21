#pragma once

#include <optional>
#include <vector>

#include "engine/reduce.h"
#include "latin/puzzle.h"

namespace gridsmith::internal::latin {

inline constexpr Option kSymmetryOption = {
    "symmetry", "NAME",
    "Of the givens: half-turn (default), quarter-turn, mirror, none (default with --minimal)"};
inline constexpr Option kMaxGivensOption = {"max-givens", "N", "Give at most N digits"};

inline constexpr Option kGivensOption = {"givens", "A-B", "Give from A to B digits"};
inline constexpr Option kObviousStartOption = {
    "obvious-start", "", "For children: an easy puzzle whose first move is plain to see"};

/// Kind::tidy_options for those.
void tidy_options(Request& request);

/// The side of the square that is asked for. Each throws an Error for another size.
int side_between(const Request& request, int least, int most);
int side_among(const Request& request, std::initializer_list<int> sides);

/// Drafts puzzles in `blank`, a grid without clues: a random solution, then enough clues for the
/// easy techniques, then as few as the level allows. Any family must be an OfferedFamily.
Drafter make_drafter(const Request& request, const Variant& variant, Grid blank);

/// The groups of cells whose givens go or stay together.
using Orbits = std::vector<std::vector<int>>;

/// pool.cpp: the clues of one solution, which are the givens of each orbit, and then what the
/// family offers.
class Pool final : public CluePool {
 public:
  Pool(const Variant& variant, const Grid& blank, const Orbits& orbits)
      : logic_(variant, blank.copy()), orbits_(orbits) {}

  int given_count() const { return static_cast<int>(orbits_.size()); }
  int offer_count() const { return family_ != nullptr ? family_->offer_count() : 0; }
  bool is_given(int clue) const { return clue < given_count(); }
  const std::vector<int>& cells_of(int clue) const { return orbits_[clue]; }

  /// Only while no clue is given.
  void set_solution(Solution solution);

  const LatinLogic& logic() const override { return logic_; }
  const Solution& solution() const override { return solution_; }
  void give(std::span<const int> clues, Domains& domains) override;
  void withdraw(std::span<const int> clues) override;
  bool can_be_broken(int clue, Domains& domains, Budget& budget) override;
  bool search_undercuts(Level level) const override;

  PuzzlePtr puzzle(const ClueList& clues) const;

 private:
  bool can_swap_digits(int cell, int other, const Domains& domains) const;

  LatinLogic logic_;
  OfferedFamily* family_ = static_cast<OfferedFamily*>(logic_.family());
  const Orbits& orbits_;
  Solution solution_;
  /// Where the solution has each value in each house. Only without a family.
  std::array<std::array<uint8_t, kMaxSide>, kMaxHouses> place_of_;
};

// sampling.cpp

/// A Latin square drawn uniformly: above side 5, by the Markov chain of Jacobson and Matthews
/// (1996).
Solution random_square(int side, Random& random);

/// `square` with two symbols exchanged, or one cycle of cells between two rows or two columns.
Solution nearby_square(Solution square, int side, Random& random);

/// A solution for any houses: varied, but uniform only without regions. This try may find none.
std::optional<Solution> random_solution(const LatinLogic& logic, Random& random, Budget& budget);
std::optional<Solution> random_solution_within(Domains domains, const Logic& logic, Random& random,
                                               Budget& budget);

// climb.cpp

/// Changes a puzzle of givens clue by clue, its solution included, until refutation no longer
/// finishes it. Gives nothing if the climb stalls.
std::optional<ClueList> climb_to_extreme(Pool& pool, Reducer& reducer, Random& random);

}  // namespace gridsmith::internal::latin
