#include "cli/progress_bar.h"

#include <iostream>

#include <absl/strings/str_format.h>
#include <unistd.h>

namespace gridsmith::internal::cli {

ProgressBar::ProgressBar(int64_t total) : total_(total), on_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressBar::show(int64_t done) {
  if (!on_terminal_) return;
  const Clock::time_point now = Clock::now();
  if (!first_) {
    first_ = done;
    begun_ = drawn_ = now;
  }
  if (now - drawn_ < std::chrono::milliseconds(100) || done == *first_) return;
  drawn_ = now;
  visible_ = true;

  constexpr int kWidth = 24;
  const auto filled = static_cast<size_t>(std::min(done, total_) * kWidth / total_);
  const double rate = (done - *first_) / std::chrono::duration<double>(now - begun_).count();
  const auto left = static_cast<int64_t>(std::max<int64_t>(total_ - done, 0) / rate);
  std::cerr << absl::StrFormat("\r[%s%s] %d/%d  %.*f/s  %d:%02d:%02d left\033[K",
                               std::string(filled, '#'), std::string(kWidth - filled, '.'), done,
                               total_, rate < 100 ? 1 : 0, rate, left / 3600, left / 60 % 60,
                               left % 60);
}

void ProgressBar::clear() {
  if (visible_) std::cerr << "\r\033[K";
  visible_ = false;
}

}  // namespace gridsmith::internal::cli
