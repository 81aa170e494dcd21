#pragma once

#include <atomic>
#include <exception>

namespace gridsmith::internal {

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
