#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include <absl/cleanup/cleanup.h>

#include "gridsmith/error.h"

namespace gridsmith::internal {

/// Says whether whoever asked for some work has lost interest. Any thread may call it.
using ShouldStop = std::function<bool()>;

/// A limit on counted work, so that where a search gives up does not depend on the machine.
/// One unit is about one look at one variable: a few nanoseconds.
class Budget {
 public:
  /// What one puzzle may cost to solve, grade or generate, before `--effort` scales it.
  static constexpr int64_t kStandard = 4'000'000'000;

  /// `should_stop` is asked at the start and every few milliseconds, and must outlive the budget.
  explicit Budget(int64_t work = kStandard, const ShouldStop* should_stop = nullptr)
      : left_(work), next_poll_(work), should_stop_(should_stop) {
    set_reserve(0);
  }

  /// Throws BudgetSpent once the work is used up, so that no caller can take it for an answer, and
  /// Cancelled if it is told to stop.
  void spend(int64_t work) {
    left_ -= work;
    if (left_ < next_check_) [[unlikely]]
      check();
  }

  bool should_stop() const { return should_stop_ != nullptr && (*should_stop_)(); }
  void poll() const {
    if (should_stop()) throw Cancelled("the work was stopped, or reached its time limit");
  }

  int64_t left() const { return left_ - reserve_; }

  /// Runs `task` on at most `work` of this budget, and gives nothing if that was not enough.
  template <class Task>
  auto within(int64_t work, Task task) -> std::optional<decltype(task())> {
    if (work >= left()) return task();
    const absl::Cleanup restore = [this, outer = reserve_] { set_reserve(outer); };
    set_reserve(left_ - work);
    try {
      return task();
    } catch (const BudgetSpent&) {
      left_ = reserve_;
      return std::nullopt;
    }
  }

 private:
  static constexpr int64_t kWorkPerPoll = 500'000;

  void set_reserve(int64_t reserve) {
    reserve_ = reserve;
    next_check_ = std::max(reserve_, next_poll_);
  }

  [[gnu::noinline, gnu::cold]] void check() {
    if (left_ < reserve_) {
      throw BudgetSpent(
          "the search budget was spent before an answer was found; --effort raises it");
    }
    poll();
    next_poll_ = left_ - kWorkPerPoll;
    set_reserve(reserve_);
  }

  int64_t left_;
  /// What `within` holds back.
  int64_t reserve_ = 0;
  int64_t next_poll_;
  int64_t next_check_ = 0;
  const ShouldStop* should_stop_;
};

}  // namespace gridsmith::internal
