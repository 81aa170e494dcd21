#include "engine/worksheet.h"

#include "core/wording.h"

namespace gridsmith::internal {

namespace {

/// Whether "that leaves only one digit" would be clear after the step.
bool leads_plainly_to(const Step& step, int target) {
  if (std::ranges::count(step.targets, target) == 0) return false;
  return step.reason.names_singles ||
         (step.entered.empty() && (step.level > Level::kEasy || step.targets.size() == 1));
}

}  // namespace

Worksheet::Worksheet(const Logic& logic, Domains domains)
    : logic_(&logic),
      pencils_(logic.pencils()),
      domains_(std::move(domains)),
      entered_(domains_.size()),
      unsolved_(static_cast<int>(domains_.size())) {
  // In two passes, as pencilling leaves further variables with one value.
  std::transform(domains_.begin(), domains_.end(), entered_.begin(),
                 [](Mask open) { return is_single(open); });
  for (int variable = 0; variable < std::ssize(domains_); ++variable) {
    if (!is_entered(variable)) continue;
    --unsolved_;
    if (pencils_) logic.pencil(variable, domains_);
  }
}

Step Worksheet::write_step(std::span<const Change> changes) {
  Step step;
  const Domains before = domains_;
  for (const Change& change : changes) {
    const bool was_entered = is_entered(change.variable);
    write(change);
    if (!was_entered && is_entered(change.variable)) step.entered.push_back(change.variable);
    if (std::count(step.targets.begin(), step.targets.end(), change.variable) == 0) {
      step.targets.push_back(change.variable);
    }
  }
  for (int variable = 0; variable < std::ssize(before); ++variable) {
    const Mask removed = before[variable] & ~domains_[variable];
    if (removed != 0) step.changes.push_back({variable, removed});
  }
  return step;
}

bool Needs::take_in(std::span<const Change> changes, const Reason& reason) {
  // An entry also pencils other variables, which its changes do not show.
  const auto matters = [&](const Change& change) {
    return change.enters || (change.variable < std::ssize(values_) &&
                             (change.removed & values_[change.variable]) != 0);
  };
  if (std::ranges::none_of(changes, matters)) return false;
  add(reason);
  return true;
}

void Needs::add(const Reason& reason) {
  for (const int variable : reason.uses) {
    if (variable >= std::ssize(values_)) values_.resize(variable + 1);
    values_[variable] |= reason.about;
  }
}

void Step::absorb(const Step& later) {
  const auto add = [](std::vector<int>& all, const std::vector<int>& more) {
    for (const int variable : more) {
      if (std::ranges::count(all, variable) == 0) all.push_back(variable);
    }
  };
  add(reason.uses, later.reason.uses);
  add(targets, later.targets);
  add(entered, later.entered);
  changes.insert(changes.end(), later.changes.begin(), later.changes.end());
}

void condense(const Logic& logic, const Domains& domains, std::vector<Step>& steps) {
  logic.condense(domains, steps);
  Domains open = domains;
  std::vector<Step> told;
  for (Step& step : steps) {
    for (const Change& change : step.changes) open[change.variable] &= ~change.removed;
    const int target = step.targets.front();
    const bool only_notices = step.level == Level::kEasy &&
                              step.reason.uses == std::vector{target} &&
                              step.entered == step.reason.uses;
    if (!only_notices || told.empty() || !leads_plainly_to(told.back(), target)) {
      told.push_back(std::move(step));
      continue;
    }
    Reason& reason = told.back().reason;
    if (!reason.names_singles)
      reason.text = say("leaving", reason.text, logic.claim(target, open[target]));
    told.back().absorb(step);
  }
  steps = std::move(told);
}

}  // namespace gridsmith::internal
