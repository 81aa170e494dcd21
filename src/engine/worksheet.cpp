#include "engine/worksheet.h"

namespace gridsmith::internal {

Worksheet::Worksheet(const Logic& logic, Domains domains)
    : logic_(logic),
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
    if (pencils_) logic_.pencil(variable, domains_);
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

}  // namespace gridsmith::internal
