#include "pipeline/candidate.h"

#include <stdexcept>

#include "pipeline/near_miss.h"
#include "proof/proof.h"

namespace gridsmith::internal {
namespace {

/// Small grids are drafted for next to no work, so their drafts are counted too.
constexpr double kStandardDrafts = 200'000;
/// Fair puzzles reach a request if more than half of so many trials succeed.
constexpr int kTrials = 3;

bool is_soon_met(const Plan& trial, const ShouldStop* should_stop) {
  int met = 0;
  for (int index = 0; met <= kTrials / 2 && index - met <= kTrials / 2; ++index) {
    // The seed is fixed, so that all jobs and shards of a request agree.
    Candidate candidate(trial, 0, index, should_stop);
    candidate.draft();
    candidate.grade();
    met += candidate.record() != nullptr ? 1 : 0;
  }
  return met > kTrials / 2;
}

}  // namespace

double budget_share(Size size) {
  const double scale = std::min(1.0, size.area() / 81.0);
  return scale * scale;
}

Candidate::Candidate(const Plan& plan, uint64_t seed, uint64_t index, const ShouldStop* should_stop)
    : plan_(&plan),
      should_stop_(should_stop),
      random_(plan.fingerprint ^ seed, index),
      budget_(static_cast<int64_t>(Budget::kStandard * budget_share(plan.request.size) *
                                   plan.request.effort),
              should_stop),
      drafts_left_(static_cast<int64_t>(kStandardDrafts * plan.request.effort) + 1) {
  record_.origin = {seed, index, kGeneratorVersion};
}

void Candidate::draft() { unless_spent(&Candidate::draft_first); }
void Candidate::grade() { unless_spent(&Candidate::grade_until_fitting); }
void Candidate::prove() { unless_spent(&Candidate::prove_unique); }

void Candidate::recall(std::optional<Record> made) {
  recalled_ = true;
  spent_ = !made;
  if (made) record_ = *std::move(made);
}

void Candidate::unless_spent(void (Candidate::*stage)()) {
  try {
    if (!spent_ && !recalled_) (this->*stage)();
  } catch (const BudgetSpent&) {
    spent_ = true;
  }
}

void Candidate::draft_first() {
  if (Doubt* doubt = plan_->doubt.get()) {
    const std::scoped_lock lock(doubt->mutex);
    if (!doubt->is_reachable) doubt->is_reachable = is_soon_met(doubt->trial, should_stop_);
    if (!*doubt->is_reachable) plan_ = &doubt->unfair;
  }
  draft_one();
}

void Candidate::draft_one() {
  std::optional<Drafted> drafted;
  while (!drafted) {
    if (drafts_left_-- == 0) throw BudgetSpent("no drafts are left");
    drafted = plan_->drafter(random_, budget_);
  }
  patterned_ = drafted->patterned;
  record_.puzzle = std::move(drafted->puzzle);
  record_.solutions.emplace().push_back(std::move(drafted->solution));
}

void Candidate::grade_until_fitting() {
  for (;; draft_one()) {
    record_.grade = internal::grade(record_.puzzle->logic(), *record_.solution(), budget_);
    if (!fits(*record_.grade, plan_->request)) continue;
    if (plan_->request.solutions == 1 || turn_into_near_miss()) return;
  }
}

bool Candidate::turn_into_near_miss() {
  std::optional<Record> miss = near_miss(record_, patterned_, plan_->request, random_, budget_);
  if (!miss) return false;
  record_ = *std::move(miss);
  return true;
}

void Candidate::prove_unique() {
  confirm(*record_.puzzle, *record_.solutions, budget_);
  record_.id = puzzle_id(*record_.puzzle);
}

}  // namespace gridsmith::internal
