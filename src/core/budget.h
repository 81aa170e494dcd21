#pragma once

#include <cstdint>
#include <optional>

#include "gridsmith/error.h"

namespace gridsmith::internal {

/// A limit on counted work, so that where a search gives up does not depend on the machine.
/// One unit is about one look at one variable: a few nanoseconds.
class Budget {
 public:
  /// What one puzzle may cost to solve, grade or generate, before `--effort` scales it.
  static constexpr int64_t kStandard = 4'000'000'000;

  explicit Budget(int64_t work = kStandard) : left_(work) {}

  /// Throws BudgetSpent once the work is used up, so that no caller can take it for an answer.
  void spend(int64_t work) {
    left_ -= work;
    if (left_ < 0) [[unlikely]]
      throw_spent();
  }

  int64_t left() const { return left_; }

  /// Runs `task` on at most `work` of this budget, and gives nothing if that was not enough.
  template <class Task>
  auto within(int64_t work, Task task) -> std::optional<decltype(task())> {
    if (work >= left_) return task();
    const int64_t reserve = left_ - work;
    left_ = work;
    std::optional<decltype(task())> result;
    try {
      result = task();
    } catch (const BudgetSpent&) {
      left_ = 0;
    }
    left_ += reserve;
    return result;
  }

 private:
  [[noreturn]] static void throw_spent();

  int64_t left_;
};

}  // namespace gridsmith::internal
