#include "proof/proof.h"

#include <algorithm>

#include "proof/cover.h"

namespace gridsmith::internal {
namespace proof {
namespace {

/// The failures that one attempt may meet at first. After each that runs too long it is half as
/// many again, so one is long enough in the end, and all before it cost at most twice as much.
constexpr int64_t kFirstPatience = 100;
/// Each item of a failed option gets the blame for it. So many times as much is shared by the items
/// that it came to cover, and by the last few variables that it narrowed.
constexpr double kBlameForCovered = 30;
constexpr double kBlameForLosses = 5;
constexpr size_t kBlamedLosses = 8;
/// Recent failures weigh more. The engine's search does the like, in code that must not be shared.
constexpr double kGrowthOfBlame = 1.01;
constexpr double kHeaviestBlame = 1e100;

/// Refutes options one at a time, each by a search of its own, until one solution is left. An
/// option of the known solution is never tried at the top, so what is refuted there stays refuted,
/// and a search that makes no headway can be dropped for one where failures have been commoner.
class Search {
 public:
  /// `known` is empty, or has a solution that keeps the rules.
  Search(const Rules& rules, Solutions known, Budget& budget)
      : rules_(rules), budget_(budget), cover_(rules, budget), found_(std::move(known)) {}

  /// Up to two solutions, the known one first.
  Solutions run() {
    if (!cover_.start()) return {};
    if (cover_.is_decided()) return {solution_of(candidates_.open)};
    blame_.assign(cover_.links().item_count(), 1);
    for (int64_t patience = kFirstPatience; found_.size() < 2;) {
      const std::optional<int> item = choose_item();
      if (!item) {
        record_solution();
        break;
      }
      const int option = option_for(*item, /*known=*/false);
      failures_left_ = patience;
      const End end = attempt(option);
      if (end == End::kRefuted && !cover_.forbid(option)) return {};
      if (end != End::kTooLong) continue;
      if (patience == kFirstPatience && found_.empty() && sums_clash(rules_, budget_)) return {};
      if (!drop_what_fails_at_once()) return {};
      patience += patience / 2;
    }
    return std::move(found_);
  }

 private:
  enum class End { kRefuted, kFound, kTooLong };

  End attempt(int option) {
    const Cover::Mark mark = cover_.mark();
    const End end = cover_.choose(option) ? descend() : blame(option, mark);
    cover_.undo(mark);
    return end;
  }

  End descend() {
    for (;;) {
      const std::optional<int> item = choose_item();
      if (!item) {
        record_solution();
        return End::kFound;
      }
      if (failures_left_ <= 0) return End::kTooLong;
      // A second solution most often lies near the first.
      const int option = option_for(*item, /*known=*/true);
      if (const End end = attempt(option); end != End::kRefuted) return end;
      const Cover::Mark mark = cover_.mark();
      if (!cover_.forbid(option)) return blame(option, mark);
    }
  }

  End blame(int option, Cover::Mark mark) {
    --failures_left_;
    cover_.links().for_each_item(option, [&](int item) { blame_[item] += next_blame_; });
    if (cover_.starved()) blame_[*cover_.starved()] += next_blame_;
    const auto share = [&](double blame, size_t among) {
      return blame * next_blame_ / static_cast<double>(among);
    };
    const auto covered = cover_.covered_since(mark);
    for (const int item : covered) blame_[item] += share(kBlameForCovered, covered.size());
    const auto last = std::span(candidates_.losses)
                          .last(std::min(candidates_.losses.size() - mark.losses, kBlamedLosses));
    for (const auto loss : last) blame_[loss.variable] += share(kBlameForLosses, last.size());
    next_blame_ *= kGrowthOfBlame;
    if (next_blame_ > kHeaviestBlame) {
      for (double& blame : blame_) blame = (blame + 1) / kHeaviestBlame;
      next_blame_ /= kHeaviestBlame;
    }
    return End::kRefuted;
  }

  /// False if no option of some item is left.
  bool drop_what_fails_at_once() {
    for (bool dropped = true; std::exchange(dropped, false);) {
      for (int option = 0; option < option_of(rules_.variables, 0); ++option) {
        const Mask open = candidates_[variable_of(option)];
        if (!has_several(open) || (open & value_of(option)) == 0 || is_known(option)) continue;
        const Cover::Mark mark = cover_.mark();
        const bool fails = !cover_.choose(option);
        cover_.undo(mark);
        if (fails && !cover_.forbid(option)) return false;
        dropped |= fails;
      }
    }
    return true;
  }

  /// The open item with the fewest options for its blame, unless the sums know better.
  std::optional<int> choose_item() {
    std::optional<int> best = cover_.propagators().bulkiest(candidates_, budget_);
    if (best) return best;
    double best_size = 1;
    double best_blame = 0;
    int looked = 0;
    cover_.links().for_each_open_item([&](int item) {
      ++looked;
      const int size = cover_.links().size(item);
      if (size * best_blame >= best_size * blame_[item]) return;
      best = item;
      best_size = size;
      best_blame = blame_[item];
    });
    budget_.spend(looked);
    return best;
  }

  bool is_known(int option) const {
    return !found_.empty() && bit(found_.front()[variable_of(option)]) == value_of(option);
  }

  /// If there is one, an option that the known solution has, or one that it has not.
  int option_for(int item, bool known) const {
    int chosen = cover_.links().first_option(item);
    cover_.links().for_each_option(item, [&](int option) {
      if (is_known(chosen) != known && is_known(option) == known) chosen = option;
    });
    return chosen;
  }

  void record_solution() {
    Solution solution = solution_of(candidates_.open);
    if (found_.empty() || found_.front() != solution) found_.push_back(std::move(solution));
  }

  const Rules& rules_;
  Budget& budget_;
  Cover cover_;
  const Candidates& candidates_ = cover_.candidates();
  Solutions found_;
  std::vector<double> blame_;
  double next_blame_ = 1;
  int64_t failures_left_ = 0;
};

/// Gaussian elimination. An equation is its weights and then its total.
bool sums_clash_modulo(int prime, const Rules& rules, Budget& budget) {
  std::vector<std::vector<int>> by_first_variable(rules.variables);
  for (int position = 0; position < std::ssize(rules.list); ++position) {
    const std::optional<Sum> sum = sum_in(rules, position);
    if (!sum) continue;
    std::vector<int> equation(rules.variables + 1);
    for (size_t i = 0; i < sum->variables.size(); ++i) {
      equation[sum->variables[i]] = sum->weights[i] % prime;
    }
    equation.back() = sum->total % prime;
    int first = 0;
    for (; first < rules.variables; ++first) {
      const int weight = equation[first];
      if (weight == 0) continue;
      const std::vector<int>& pivot = by_first_variable[first];
      if (pivot.empty()) break;
      budget.spend(rules.variables - first);
      for (int i = first; i <= rules.variables; ++i) {
        equation[i] = (equation[i] * pivot[first] + (prime - weight) * pivot[i]) % prime;
      }
    }
    if (first < rules.variables) {
      by_first_variable[first] = std::move(equation);
    } else if (equation.back() != 0) {
      return true;
    }
  }
  return false;
}

}  // namespace
}  // namespace proof

Solutions prove(const Rules& rules, Budget& budget) {
  return proof::Search(rules, {}, budget).run();
}

bool proves(const Rules& rules, const Solutions& claimed, Budget& budget) {
  for (const Solution& solution : claimed) {
    if (first_broken_rule(rules, solution)) return false;
  }
  if (claimed.size() > 1) return claimed.front() != claimed.back();
  return proof::Search(rules, claimed, budget).run() == claimed;
}

bool sums_clash(const Rules& rules, Budget& budget) {
  // Large enough that sums which clash as integers also do modulo it, but for rare chance.
  constexpr int kLargePrime = 32003;
  const auto has_total = [](const Rule& rule) {
    return std::holds_alternative<Sum>(rule) || std::holds_alternative<Arithmetic>(rule);
  };
  if (std::ranges::none_of(rules.list, has_total)) return false;
  return proof::sums_clash_modulo(2, rules, budget) ||
         proof::sums_clash_modulo(kLargePrime, rules, budget);
}

}  // namespace gridsmith::internal
