#pragma once

#include "pipeline/plan.h"
#include "records/record.h"

namespace gridsmith::internal {

/// The making of one index's puzzle, in the three stages of the pipeline. A stage that finds the
/// draft wanting asks for another from the same stream, so nothing depends on other indexes.
class Candidate {
 public:
  Candidate(const Plan& plan, uint64_t seed, uint64_t index,
            const ShouldStop* should_stop = nullptr);

  void draft();
  void grade();
  void prove();
  /// Takes what the same index gave before, which leaves the stages nothing to do.
  void recall(std::optional<Record> made);

  uint64_t index() const { return record_.origin->index; }
  /// Null if the budget was spent first.
  const Record* record() const { return spent_ ? nullptr : &record_; }

 private:
  void unless_spent(void (Candidate::*stage)());
  void draft_first();
  void draft_one();
  void grade_until_fitting();
  bool turn_into_near_miss();
  void prove_unique();

  const Plan* plan_;
  const ShouldStop* should_stop_;
  Random random_;
  Budget budget_;
  int64_t drafts_left_;
  Record record_;
  bool patterned_ = false;
  bool spent_ = false;
  bool recalled_ = false;
};

/// The budget of one index, as a share of Budget::kStandard before `--effort`. It is less for grids
/// below 9x9, where what is not found soon is seldom there to be found.
double budget_share(Size size);

}  // namespace gridsmith::internal
