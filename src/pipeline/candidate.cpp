#include "pipeline/candidate.h"

#include <stdexcept>

#include "pipeline/near_miss.h"
#include "proof/proof.h"

namespace gridsmith::internal {
namespace {

/// Small grids are drafted for next to no work, so their drafts are counted too.
constexpr double kStandardDrafts = 200'000;

/// Less for grids below 9x9, where what is not found soon is seldom there to be found.
int64_t work_for(const Request& request) {
  const double scale = std::min(1.0, request.size.area() / 81.0);
  return static_cast<int64_t>(Budget::kStandard * scale * scale * request.effort);
}

const Technique& find_technique(const Kind& kind, std::string_view name) {
  std::string wanted = lower_case(name);
  std::replace_if(
      wanted.begin(), wanted.end(), [](char c) { return c == ' ' || c == '_'; }, '-');
  std::vector<const Technique*> techniques;
  for (const Technique& technique : kind.ladder) techniques.push_back(&technique);
  techniques.insert(techniques.end(), {&kRefutation, &kSearch});
  std::vector<std::string> names;
  for (const Technique* technique : techniques) {
    if (technique->name == wanted) return *technique;
    names.emplace_back(technique->name);
  }
  fail(kind.name, " has no technique '", name, "': its techniques are ", listed(names));
}

}  // namespace

Request checked(Request request) {
  if (request.min_score && request.max_score && *request.min_score > *request.max_score) {
    fail("the score range is empty: ", *request.min_score, " is above ", *request.max_score);
  }
  for (const auto& option : request.options) {
    const auto& known = request.kind->options;
    const auto named = [&](const KindOption& other) { return other.name == option.first; };
    if (std::none_of(known.begin(), known.end(), named)) {
      fail(request.kind->name, " has no option '", option.first, "'");
    }
  }
  if (request.require.empty()) return request;
  const Technique& technique = find_technique(*request.kind, request.require);
  if (request.level && *request.level < technique.level) {
    fail(technique.name, " belongs to level ", level_name(technique.level), ", so no ",
         level_name(*request.level), " puzzle needs it");
  }
  request.require = technique.name;
  request.level = request.level.value_or(technique.level);
  return request;
}

Candidate::Candidate(const Request& request, const Drafter& drafter, Origin origin)
    : request_(&request),
      drafter_(&drafter),
      random_(origin.seed, origin.index),
      budget_(work_for(request)),
      drafts_left_(static_cast<int64_t>(kStandardDrafts * request.effort) + 1) {
  record_.origin = origin;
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
  record_.puzzle = std::move(drafted->puzzle);
  record_.solutions.emplace().push_back(std::move(drafted->solution));
}

void Candidate::grade_until_fitting() {
  for (;; draft_one()) {
    record_.grade = internal::grade(record_.puzzle->logic(), *record_.solution(), budget_);
    if (!fits(*record_.grade)) continue;
    if (request_->solutions == Wanted::kOne || turn_into_near_miss()) return;
  }
}

bool Candidate::turn_into_near_miss() {
  const auto fitting = [this](const Grade& grade) { return fits(grade); };
  std::optional<Record> miss = near_miss(record_, request_->solutions, fitting, random_, budget_);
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
