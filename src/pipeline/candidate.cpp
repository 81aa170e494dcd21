#include "pipeline/candidate.h"

#include <stdexcept>

#include "pipeline/near_miss.h"
#include "proof/proof.h"

namespace gridsmith::internal {
namespace {

/// Small grids are drafted for next to no work, so their drafts are counted too.
constexpr double kStandardDrafts = 200'000;

}  // namespace

double budget_share(Size size) {
  const double scale = std::min(1.0, size.area() / 81.0);
  return scale * scale;
}

Candidate::Candidate(const Plan& plan, uint64_t seed, uint64_t index, const ShouldStop* should_stop)
    : request_(&plan.request),
      drafter_(&plan.drafter),
      random_(plan.fingerprint ^ seed, index),
      budget_(
          static_cast<int64_t>(Budget::kStandard * budget_share(request_->size) * request_->effort),
          should_stop),
      drafts_left_(static_cast<int64_t>(kStandardDrafts * request_->effort) + 1) {
  record_.origin = {seed, index, kGeneratorVersion};
}

void Candidate::draft() { unless_spent(&Candidate::draft_one); }
void Candidate::grade() { unless_spent(&Candidate::grade_until_fitting); }
void Candidate::prove() { unless_spent(&Candidate::prove_unique); }

void Candidate::unless_spent(void (Candidate::*stage)()) {
  try {
    if (!spent_) (this->*stage)();
  } catch (const BudgetSpent&) {
    spent_ = true;
  }
}

void Candidate::draft_one() {
  std::optional<Drafted> drafted;
  while (!drafted) {
    if (drafts_left_-- == 0) throw BudgetSpent("no drafts are left");
    drafted = (*drafter_)(random_, budget_);
  }
  patterned_ = drafted->patterned;
  record_.puzzle = std::move(drafted->puzzle);
  record_.solutions.emplace().push_back(std::move(drafted->solution));
}

void Candidate::grade_until_fitting() {
  for (;; draft_one()) {
    record_.grade = internal::grade(record_.puzzle->logic(), *record_.solution(), budget_);
    if (!fits(*record_.grade)) continue;
    if (request_->solutions == 1 || turn_into_near_miss()) return;
  }
}

bool Candidate::turn_into_near_miss() {
  const auto fitting = [this](const Grade& grade) { return fits(grade); };
  std::optional<Record> miss =
      near_miss(record_, patterned_, request_->solutions, fitting, random_, budget_);
  if (!miss) return false;
  record_ = *std::move(miss);
  return true;
}

void Candidate::prove_unique() {
  confirm(*record_.puzzle, *record_.solutions, budget_);
  record_.id = puzzle_id(*record_.puzzle);
}

bool Candidate::fits(const Grade& grade) const {
  const auto required = [&](const TechniqueCount& used) { return used.name == request_->require; };
  return grade.level == request_->level.value_or(grade.level) &&
         grade.score >= request_->min_score.value_or(grade.score) &&
         grade.score <= request_->max_score.value_or(grade.score) &&
         (request_->require.empty() ||
          std::any_of(grade.techniques.begin(), grade.techniques.end(), required));
}

}  // namespace gridsmith::internal
