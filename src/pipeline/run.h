#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <mutex>
#include <string>

#include "core/budget.h"
#include "core/text.h"
#include "gridsmith/run.h"

namespace gridsmith::internal {

class Memo;

/// What one call may use, and whom it tells. Its time limit counts from when it is made.
class Run {
 public:
  /// Throws an Error for numbers that make no sense. `threads` is 0 for all that there are.
  Run(int threads = 0, const Limits& limits = {}, TextSink report = {});
  explicit Run(const Batch& batch) : Run(batch.threads, batch.limits, batch.report) {}
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  int threads() const { return threads_; }
  double effort() const { return limits_.effort; }

  /// What one puzzle may cost. It must not outlive this.
  Budget budget() const {
    return Budget(static_cast<int64_t>(effort() * Budget::kStandard), &should_stop_);
  }
  bool should_stop() const;
  /// For work that spends no budget: throws Cancelled if it should stop.
  void poll() const { budget().poll(); }
  /// "the time limit was reached".
  std::string_view why_stopped() const;

  /// From any thread.
  template <class... Pieces>
  void report(const Pieces&... pieces) const {
    const std::lock_guard lock(reporting_);
    if (report_) report_(cat(pieces...));
  }

  /// Warns if `batch` writes plain text, unasked, to a file that is named as something else.
  void warn_of_plain_text(const Batch& batch) const;

  /// Runs `task` where TBB has this run's threads. A run of one thread must not use TBB.
  void on_threads(const std::function<void()>& task) const;

  void tell_step(std::string_view step, int done = 0, int total = 0) const {
    if (on_step) on_step(step, done, total);
  }

  std::function<void(std::string_view step, int done, int total)> on_step;
  /// If set, jobs make no index that it holds.
  Memo* memo = nullptr;

 private:
  using Clock = std::chrono::steady_clock;

  bool was_stopped() const;

  int threads_;
  Limits limits_;
  Clock::time_point start_ = Clock::now();
  ShouldStop should_stop_ = [this] { return should_stop(); };
  TextSink report_;
  mutable std::mutex reporting_;
};

/// The three parts of one item's handling: each returns the next.
using Finish = std::function<void()>;
using Work = std::function<Finish()>;

/// Calls `next` until it gives an empty Work, does the works on the run's threads, and finishes
/// them one at a time in order. Only a bounded number are held at once.
void run_in_order(const Run& run, const std::function<Work()>& next);

/// Holds the first exception of a pipeline's stages until the pipeline has drained. TBB would
/// cancel it instead, and leak the items that wait before a serial stage.
class FirstFault {
 public:
  /// Does nothing once there is a fault.
  template <class Task>
  void attempt(const Task& task) {
    try {
      if (!happened_) task();
    } catch (...) {
      if (!happened_.exchange(true)) fault_ = std::current_exception();
    }
  }

  bool happened() const { return happened_; }
  void rethrow() const {
    if (fault_) std::rethrow_exception(fault_);
  }

 private:
  std::atomic<bool> happened_ = false;
  std::exception_ptr fault_;
};

}  // namespace gridsmith::internal
