#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace gridsmith::internal::cli {

/// One line on standard error with the rate and the time left, if that is a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(int64_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  void show(int64_t done);
  /// Wipes the line, so that something else can be written to the terminal.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  int64_t total_;
  bool on_terminal_;
  bool visible_ = false;
  /// Where the count stood at `begun_`: a resumed job does not start from nothing.
  std::optional<int64_t> first_;
  Clock::time_point begun_;
  Clock::time_point drawn_;
};

}  // namespace gridsmith::internal::cli
