#include "engine/search.h"

#include <array>
#include <deque>

#include "engine/propagator.h"

namespace gridsmith::internal {
namespace {

class Search {
 public:
  Search(const Logic& logic, int limit, Budget& budget)
      : propagator_(logic, budget), rung_(logic.search_rung()), limit_(limit) {}

  Solutions run(Domains domains) {
    failures_.assign(domains.size(), 1);
    if (propagator_.settle(domains, rung_)) descend(domains, 0);
    return std::move(found_);
  }

 private:
  /// The variable with the fewest values for its failures, or -1 if all are solved.
  int choose(const Domains& domains) const {
    int best = -1;
    int64_t best_count = 1;
    int64_t best_failures = 0;
    for (int variable = 0; variable < std::ssize(domains); ++variable) {
      const int count = count_bits(domains[variable]);
      if (count > 1 && count * best_failures < best_count * failures_[variable]) {
        best = variable;
        best_count = count;
        best_failures = failures_[variable];
      }
    }
    return best;
  }

  bool narrow(Domains& domains, int variable, Mask values) {
    domains[variable] &= values;
    if (propagator_.settle(domains, rung_, std::array{variable})) return true;
    ++failures_[variable];
    return false;
  }

  void descend(Domains& domains, int depth) {
    if (depth == std::ssize(trials_)) trials_.emplace_back();
    for (;;) {
      propagator_.budget().spend(std::ssize(domains) / 2 + 1);
      const int variable = choose(domains);
      if (variable < 0) {
        found_.push_back(solution_of(domains));
        return;
      }
      const Mask value = bit(lowest_bit(domains[variable]));
      Domains& trial = trials_[depth] = domains;
      if (narrow(trial, variable, value)) descend(trial, depth + 1);
      if (std::ssize(found_) == limit_ || !narrow(domains, variable, ~value)) return;
    }
  }

  Propagator propagator_;
  Level rung_;
  int limit_;
  std::vector<int64_t> failures_;
  std::deque<Domains> trials_;
  Solutions found_;
};

}  // namespace

Solutions search(const Logic& logic, Domains domains, int limit, Budget& budget) {
  return Search(logic, limit, budget).run(std::move(domains));
}

}  // namespace gridsmith::internal
