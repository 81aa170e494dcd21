#include "engine/solve.h"

#include "engine/dlx.h"
#include "engine/propagator.h"
#include "engine/search.h"

namespace gridsmith::internal {
namespace {

/// For each variable. Most proofs end within it; for the rest, probing costs less than it saves.
constexpr int64_t kWorkBeforeProbing = 10'000;

/// Keeps the domains in step with the cover, and rules out what the search rung removes.
class PropagatingGuide final : public Dlx::Guide {
 public:
  PropagatingGuide(const ExactCover& problem, Propagator& propagator, Domains root)
      : problem_(problem), propagator_(propagator) {
    stack_.push_back(std::move(root));
  }

  Verdict choose(int option) override {
    const auto variables = problem_.variables(option);
    const Mask values = problem_.values(option);
    const auto narrows = [&](int variable) { return (stack_[depth_][variable] & ~values) != 0; };
    if (std::none_of(variables.begin(), variables.end(), narrows)) return Verdict::kNothingNew;

    if (depth_ + 1 == stack_.size()) stack_.emplace_back();
    Domains& domains = stack_[depth_ + 1] = stack_[depth_];
    for (const int variable : variables) {
      if ((domains[variable] &= values) == 0) return Verdict::kImpossible;
    }
    if (!propagator_.settle(domains, propagator_.logic().search_rung(), variables)) {
      return Verdict::kImpossible;
    }
    ++depth_;
    return Verdict::kNarrowed;
  }

  bool allows(int option) const override {
    for (const int variable : problem_.variables(option)) {
      if ((stack_[depth_][variable] & problem_.values(option)) == 0) return false;
    }
    return true;
  }

  void retract() override { --depth_; }

  bool found() override {
    // A restarted search may come upon the first solution again.
    Solution solution = solution_of(stack_[depth_]);
    if (solutions_.empty() || solutions_.front() != solution)
      solutions_.push_back(std::move(solution));
    return solutions_.size() == 2;
  }

  Solutions take_solutions() { return std::move(solutions_); }

 private:
  const ExactCover& problem_;
  Propagator& propagator_;
  std::vector<Domains> stack_;
  size_t depth_ = 0;
  Solutions solutions_;
};

Solutions cover(const ExactCover& problem, Propagator& propagator, const Domains& domains) {
  PropagatingGuide guide(problem, propagator, domains);
  Dlx(problem, guide, propagator.budget()).search();
  return guide.take_solutions();
}

/// Tries every value at the root, and drops those that fail at once. False if none is left.
bool probe(Propagator& propagator, Domains& domains) {
  const auto survives = [&](Domains& trial, int variable, Mask values) {
    trial[variable] &= values;
    return trial[variable] != 0 &&
           propagator.settle(trial, propagator.logic().search_rung(), std::array{variable});
  };
  Domains trial;
  for (Domains before; before != domains;) {
    before = domains;
    for (int variable = 0; variable < std::ssize(domains); ++variable) {
      for (const int value : Bits(has_several(domains[variable]) ? domains[variable] : 0)) {
        if (survives(trial = domains, variable, bit(value))) continue;
        if (!survives(domains, variable, ~bit(value))) return false;
      }
    }
  }
  return true;
}

}  // namespace

Solutions prove(const Logic& logic, Budget& budget) {
  Propagator propagator(logic, budget);
  Domains domains = logic.start();
  if (!propagator.settle(domains, logic.search_rung())) return {};
  const std::optional<ExactCover> problem = logic.exact_cover(domains);
  if (!problem && is_solved(domains)) return {solution_of(domains)};
  if (!problem) return search(logic, std::move(domains), 2, budget);
  const auto first_try = [&] { return cover(*problem, propagator, domains); };
  if (auto solutions = budget.within(kWorkBeforeProbing * std::ssize(domains), first_try))
    return *std::move(solutions);
  if (!probe(propagator, domains)) return {};
  return cover(*logic.exact_cover(domains), propagator, domains);
}

Solutions solve(const Logic& logic, Budget& budget) {
  if (auto solutions = logic.quick_solve(budget)) return *std::move(solutions);
  return prove(logic, budget);
}

}  // namespace gridsmith::internal
