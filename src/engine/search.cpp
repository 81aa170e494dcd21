#include "engine/search.h"

#include <array>
#include <deque>

#include "engine/propagator.h"

namespace gridsmith::internal {
namespace {

/// Small searches end before their first restart. Each run may fail half as often again as the
/// last, so some run is long enough to finish, and all before it cost at most twice as much.
constexpr int64_t kFirstPatience = 100;

/// The blame for one failure: for the variable that was tried, and shared by all that followed.
constexpr int64_t kBlameForChoice = 1024;
constexpr int64_t kBlameForConsequences = 3 * kBlameForChoice;

class Search {
 public:
  Search(const Logic& logic, int limit, Budget& budget)
      : propagator_(logic, budget), level_(logic.search_level()), limit_(limit) {}

  Solutions run(Domains domains) {
    if (!propagator_.settle(domains, level_)) return {};
    if (is_solved(domains)) return {solution_of(domains)};
    blame_.assign(domains.size(), kBlameForChoice);
    last_values_.assign(domains.size(), 0);
    // A restart keeps the blame, the last values and whatever was ruled out at the root.
    for (int64_t patience = kFirstPatience;; patience += patience / 2) {
      failures_left_ = patience;
      if (descend(domains, 0) != End::kRestart) return std::move(found_);
    }
  }

 private:
  enum class End { kExhausted, kEnough, kRestart };

  End descend(Domains& domains, int depth) {
    if (depth == std::ssize(trials_)) trials_.emplace_back();
    Domains& trial = trials_[depth];
    for (;;) {
      propagator_.budget().spend(std::ssize(domains) + 1);
      const auto advised = propagator_.logic().branching_variable(domains, propagator_.budget());
      const int variable = advised ? *advised : choose_variable(domains);
      if (variable < 0) return record(solution_of(domains));
      // Advice would lead a new run down the same path.
      if (!advised && failures_left_ <= 0) return End::kRestart;
      const Mask value = choose_value(variable, domains[variable]);
      if (narrow(domains, variable, value, trial)) {
        remember_values(trial);
        if (const End end = descend(trial, depth + 1); end != End::kExhausted) return end;
      }
      if (!narrow(domains, variable, ~value, trial)) return End::kExhausted;
      domains.swap(trial);
    }
  }

  /// The variable with the fewest values for its blame, or -1 if all are solved.
  int choose_variable(const Domains& domains) const {
    int best = -1;
    int64_t best_count = 1;
    int64_t best_blame = 0;
    for (int variable = 0; variable < std::ssize(domains); ++variable) {
      if (!has_several(domains[variable])) continue;
      const int count = count_bits(domains[variable]);
      if (count * best_blame < best_count * blame_[variable]) {
        best = variable;
        best_count = count;
        best_blame = blame_[variable];
      }
    }
    return best;
  }

  /// Trying the last value again rebuilds the parts that a backtrack or restart undid through no
  /// fault of theirs, and looks for a second solution near the first.
  Mask choose_value(int variable, Mask open) const {
    const Mask last = open & last_values_[variable];
    return last != 0 ? last : bit(lowest_bit(open));
  }

  void remember_values(const Domains& domains) {
    for (size_t variable = 0; variable < domains.size(); ++variable) {
      const Mask open = domains[variable];
      last_values_[variable] = has_several(open) ? last_values_[variable] : open;
    }
  }

  bool narrow(const Domains& domains, int variable, Mask values, Domains& trial) {
    trial = domains;
    trial[variable] &= values;
    if (propagator_.settle(trial, level_, std::array{variable})) return true;
    --failures_left_;
    blame_[variable] += kBlameForChoice;
    blame_consequences(domains, trial);
    return false;
  }

  /// This draws the search to the whole region that is in trouble, and not just to one variable.
  void blame_consequences(const Domains& before, const Domains& after) {
    int narrowed = 0;
    for (size_t variable = 0; variable < before.size(); ++variable) {
      narrowed += before[variable] != after[variable] ? 1 : 0;
    }
    const int64_t share = kBlameForConsequences / std::max(narrowed, 1);
    for (size_t variable = 0; variable < before.size(); ++variable) {
      blame_[variable] += before[variable] != after[variable] ? share : 0;
    }
  }

  /// A run may come upon a solution that an earlier run found.
  End record(Solution solution) {
    propagator_.budget().spend(std::ssize(found_));
    if (std::find(found_.begin(), found_.end(), solution) == found_.end()) {
      found_.push_back(std::move(solution));
    }
    return std::ssize(found_) == limit_ ? End::kEnough : End::kExhausted;
  }

  Propagator propagator_;
  Level level_;
  int limit_;
  int64_t failures_left_ = 0;
  std::vector<int64_t> blame_;
  Domains last_values_;
  std::deque<Domains> trials_;
  Solutions found_;
};

}  // namespace

Solutions search(const Logic& logic, Domains domains, int limit, Budget& budget) {
  return Search(logic, limit, budget).run(std::move(domains));
}

std::optional<Solutions> Logic::quick_solve(Budget& budget) const {
  return search(*this, start(), 2, budget);
}

}  // namespace gridsmith::internal
