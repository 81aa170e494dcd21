#include "engine/search.h"

#include <array>
#include <deque>
#include <numeric>

#include "engine/propagator.h"

namespace gridsmith::internal {
namespace {

/// Small searches end before their first restart. Each run may fail twice as often as the last, so
/// some run is long enough to finish, and all before it cost no more.
constexpr int64_t kFirstPatience = 100;

/// The blame for one failure goes to the variable that was tried, and so many times as much is
/// shared by all that it decided. That draws the search to the whole region that is in trouble.
constexpr double kBlameForConsequences = 20;
/// Each failure weighs so much more than the last, as old trouble may be over.
constexpr double kBlameGrowth = 1.01;
constexpr double kMostBlame = 1e100;

class Search {
 public:
  Search(const Logic& logic, int limit, Budget& budget)
      : propagator_(logic, budget), level_(logic.search_level()), limit_(limit) {}

  Solutions run(Domains domains) {
    if (!propagator_.settle(domains, level_)) return {};
    if (is_solved(domains)) return {solution_of(domains)};
    prepare(domains.size());
    descend_with_restarts(domains);
    return std::move(found_);
  }

  bool finds_rival(Domains domains, const Solution& known, std::span<const int> variables) {
    prepare(domains.size());
    known_ = &known;
    Domains rival;
    for (const int variable : variables) {
      rival = domains;
      rival[variable] &= ~bit(known[variable]);
      domains[variable] = bit(known[variable]);
      if (rival[variable] == 0 || !propagator_.settle(rival, level_)) continue;
      // The search starts among those that the difference has touched.
      for (size_t other = 0; other < rival.size(); ++other) {
        if (rival[other] != domains[other]) blame_[other] += next_blame_;
      }
      if (descend_with_restarts(rival) == End::kEnough) return true;
    }
    return false;
  }

 private:
  enum class End { kExhausted, kEnough, kRestart };

  void prepare(size_t variables) {
    blame_.assign(variables, 1);
    last_values_.assign(variables, 0);
    variables_.resize(variables);
    std::iota(variables_.begin(), variables_.end(), 0);
  }

  /// A restart keeps the blame, the last values and whatever was ruled out at the root.
  End descend_with_restarts(Domains& domains) {
    for (int64_t patience = kFirstPatience;; patience *= 2) {
      failures_left_ = patience;
      if (const End end = descend(domains, variables_, 0); end != End::kRestart) return end;
    }
  }

  /// `open` has at least the variables with several values. Only their order changes.
  End descend(Domains& domains, std::span<int> open, int depth) {
    if (depth == std::ssize(trials_)) trials_.emplace_back();
    Domains& trial = trials_[depth];
    for (;;) {
      propagator_.budget().spend(std::ssize(domains) + 1);
      open = set_decided_aside(domains, open);
      if (open.empty()) return record(solution_of(domains));
      const auto advised = propagator_.logic().branching_variable(domains, propagator_.budget());
      // Advice would lead a new run down the same path.
      if (!advised && failures_left_ <= 0) return End::kRestart;
      const int variable = advised ? *advised : choose_variable(domains, open);
      const Mask value = choose_value(variable, domains[variable]);
      if (narrow(domains, open, variable, value, trial)) {
        if (const End end = descend(trial, open, depth + 1); end != End::kExhausted) return end;
      }
      if (!narrow(domains, open, variable, ~value, trial)) return End::kExhausted;
      domains.swap(trial);
    }
  }

  /// Moves those that `domains` decide to the end, and returns the rest. It does not branch, as
  /// no processor could guess which they are.
  static std::span<int> undecided(const Domains& domains, std::span<int> variables) {
    size_t count = 0;
    for (int& variable : variables) {
      const bool stays = has_several(domains[variable]);
      std::swap(variable, variables[count]);
      count += static_cast<size_t>(stays);
    }
    return variables.first(count);
  }

  std::span<int> set_decided_aside(const Domains& domains, std::span<int> variables) {
    const std::span<int> open = undecided(domains, variables);
    for (const int decided : variables.subspan(open.size()))
      last_values_[decided] = domains[decided];
    return open;
  }

  /// The variable with the most blame for its values; of equals, the first.
  int choose_variable(const Domains& domains, std::span<const int> open) const {
    int best = 0;
    double most = 0;
    for (const int variable : open) {
      const double blame = blame_[variable] / count_bits(domains[variable]);
      if (blame < most || (blame == most && variable > best)) continue;
      best = variable;
      most = blame;
    }
    return best;
  }

  /// Trying the last value again rebuilds the parts that a backtrack or restart undid through no
  /// fault of theirs, and looks for a second solution near the first.
  Mask choose_value(int variable, Mask open) const {
    const Mask last =
        open & (known_ != nullptr ? bit((*known_)[variable]) : last_values_[variable]);
    return last != 0 ? last : bit(lowest_bit(open));
  }

  bool narrow(const Domains& domains, std::span<int> open, int variable, Mask values,
              Domains& trial) {
    trial = domains;
    trial[variable] &= values;
    if (propagator_.settle(trial, level_, std::array{variable})) return true;
    --failures_left_;
    blame(variable, open.subspan(undecided(trial, open).size()));
    return false;
  }

  void blame(int tried, std::span<const int> decided) {
    blame_[tried] += next_blame_;
    const double share =
        kBlameForConsequences * next_blame_ / static_cast<double>(decided.size() + 1);
    for (const int variable : decided) blame_[variable] += share;
    next_blame_ *= kBlameGrowth;
    if (next_blame_ < kMostBlame) return;
    for (double& blame : blame_) blame = (blame + 1) / kMostBlame;
    next_blame_ /= kMostBlame;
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
  std::vector<int> variables_;
  std::vector<double> blame_;
  double next_blame_ = 1;
  Domains last_values_;
  /// If there is one, its values are tried in place of those.
  const Solution* known_ = nullptr;
  std::deque<Domains> trials_;
  Solutions found_;
};

}  // namespace

Solutions search(const Logic& logic, Domains domains, int limit, Budget& budget) {
  return Search(logic, limit, budget).run(std::move(domains));
}

bool has_rival(const Logic& logic, Domains domains, const Solution& known,
               std::span<const int> variables, Budget& budget) {
  return Search(logic, 1, budget).finds_rival(std::move(domains), known, variables);
}

std::optional<Solutions> Logic::quick_solve(Budget& budget) const {
  return search(*this, start(), 2, budget);
}

}  // namespace gridsmith::internal
