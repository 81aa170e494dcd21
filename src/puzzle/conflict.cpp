// Cuts the clues of a puzzle without a solution down to a few that have none.

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "puzzle/inquiry.h"

namespace gridsmith::internal::diagnosis {
namespace {

/// Where a clue is, roughly. It only guides the search.
Cell place_of_clue(const Puzzle& puzzle, const Rule& rule) {
  int variable = 0;
  if (const auto* given = std::get_if<Given>(&rule)) variable = given->variable;
  if (const auto* less = std::get_if<Less>(&rule)) variable = less->smaller;
  if (const auto* sum = std::get_if<Sum>(&rule); sum != nullptr && !sum->variables.empty()) {
    variable = sum->variables[sum->variables.size() / 2];
  }
  if (const auto* cage = std::get_if<Arithmetic>(&rule)) variable = cage->variables.front();
  if (const auto* line = std::get_if<Visible>(&rule)) variable = line->variables.front();
  const std::vector<int> place = puzzle.place_of(variable);
  return {place[0], place[1]};
}

/// Keeps a set of rules that have no solution together with `fixed`, and drops only what is proved
/// to be spare, so it may be stopped at any time.
class Conflict {
 public:
  Conflict(const Rules& rules, std::vector<int> fixed, std::vector<int> members, Trials& trials)
      : rules_(rules), fixed_(std::move(fixed)), members_(std::move(members)), trials_(trials) {}

  const std::vector<int>& members() const { return members_; }

  /// Lets each trial cost about what refuting all the members does. False if that is too much.
  bool measure() {
    const int64_t before = trials_.left();
    const bool finished = trials_.solve(with_fixed(members_)).has_value();
    trial_work_ = before - trials_.left();
    return finished;
  }

  /// Fewer clues need a longer search. False if the trials may take this much already.
  bool allow(int64_t work) { return std::exchange(trial_work_, work) < work; }

  /// The clue that completes a contradiction is part of one, and the rest most often lies near it.
  void close_in(const Puzzle& puzzle) {
    const Cell centre = place_of_clue(puzzle, rules_.list[members_[refuted_length() - 1]]);
    std::vector<int> distances(rules_.list.size());
    for (const int member : members_) {
      const Cell place = place_of_clue(puzzle, rules_.list[member]);
      distances[member] = std::abs(place.row - centre.row) + std::abs(place.col - centre.col);
    }
    std::ranges::stable_sort(members_, {}, [&](int member) { return distances[member]; });
    members_.resize(refuted_length());
  }

  /// The last first, and many at a time before one at a time.
  void drop_spare() {
    for (size_t batch = members_.size() / 4 + 1; batch > 0; batch /= 2) {
      for (size_t end = members_.size(); end >= batch && trials_.left() > 0;) {
        std::vector<int> fewer = members_;
        fewer.erase(fewer.begin() + (end - batch), fewer.begin() + end);
        if (refuted(fewer)) members_ = std::move(fewer);
        end -= batch;
      }
    }
  }

 private:
  Rules with_fixed(std::span<const int> chosen) const {
    std::vector<int> positions = fixed_;
    positions.insert(positions.end(), chosen.begin(), chosen.end());
    return only(rules_, std::move(positions));
  }

  bool refuted(std::span<const int> chosen) {
    return trials_.solve(with_fixed(chosen), trial_work_) == Solutions();
  }

  /// How many of the first members are enough, by halving: at least one.
  size_t refuted_length() {
    size_t enough = members_.size();
    for (size_t too_few = 0; too_few + 1 < enough;) {
      const size_t middle = std::midpoint(too_few, enough);
      (refuted({members_.data(), middle}) ? enough : too_few) = middle;
    }
    return enough;
  }

  const Rules& rules_;
  std::vector<int> fixed_;
  std::vector<int> members_;
  Trials& trials_;
  int64_t trial_work_ = 0;
};

}  // namespace

std::vector<int> find_conflict(const Puzzle& puzzle, const Rules& rules, Trials& trials) {
  std::vector<int> grid;
  std::vector<int> clues;
  for (int position = 0; position < std::ssize(rules.list); ++position) {
    (is_clue(rules.list[position]) ? clues : grid).push_back(position);
  }
  Conflict conflict(rules, grid, clues, trials);
  if (!clues.empty() && conflict.measure()) {
    if (rules.variables > 0) conflict.close_in(puzzle);
    conflict.drop_spare();
    if (conflict.allow(trials.left() / 200)) conflict.drop_spare();
  }
  if (!conflict.members().empty()) return conflict.members();

  Conflict bare(rules, {}, grid, trials);
  if (bare.measure()) bare.drop_spare();
  return bare.members();
}

}  // namespace gridsmith::internal::diagnosis
