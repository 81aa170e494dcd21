#include "engine/solve.h"

#include "engine/dlx.h"
#include "engine/propagator.h"
#include "engine/search.h"

namespace gridsmith::internal {
namespace {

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
    solutions_.push_back(solution_of(stack_[depth_]));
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

}  // namespace

Solutions prove(const Logic& logic, Budget& budget) {
  Propagator propagator(logic, budget);
  Domains domains = logic.start();
  if (!propagator.settle(domains, logic.search_rung())) return {};
  const std::optional<ExactCover> problem = logic.exact_cover(domains);
  if (!problem && is_solved(domains)) return {solution_of(domains)};
  if (!problem) return search(logic, std::move(domains), 2, budget);
  PropagatingGuide guide(*problem, propagator, std::move(domains));
  Dlx(*problem, guide, budget).search();
  return guide.take_solutions();
}

Solutions solve(const Logic& logic, Budget& budget) {
  if (auto solutions = logic.quick_solve(budget)) return *std::move(solutions);
  return prove(logic, budget);
}

}  // namespace gridsmith::internal
