// Signals, and the progress bar.

#include <atomic>
#include <csignal>
#include <iostream>

#include <absl/strings/str_format.h>
#include <unistd.h>

#include "cli/cli.h"

namespace gridsmith::cli {
namespace {

constexpr unsigned kGraceSeconds = 2;

std::atomic<bool> putting_off = false;
std::atomic<int> first_signal = 0;
/// Nothing waits on it, so asking it to stop only sets a bit, as a signal handler may.
std::stop_source interrupted;

void on_signal(int signal) {
  int none = 0;
  if (first_signal.compare_exchange_strong(none, signal) && putting_off) {
    interrupted.request_stop();
    alarm(kGraceSeconds);
    return;
  }
  remove_unfinished_files();
  sigset_t fatal;
  sigemptyset(&fatal);
  sigaddset(&fatal, first_signal);
  std::signal(first_signal, SIG_DFL);
  pthread_sigmask(SIG_UNBLOCK, &fatal, nullptr);
  std::raise(first_signal);
}

}  // namespace

void handle_ending_signals() {
  struct sigaction action = {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  sigfillset(&action.sa_mask);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGALRM}) {
    // What nohup or a shell has set to be ignored stays so.
    struct sigaction earlier = {};
    sigaction(signal, nullptr, &earlier);
    if (earlier.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

Interruption::Interruption() { putting_off = true; }

Interruption::~Interruption() {
  putting_off = false;
  if (first_signal != 0) std::raise(first_signal);
}

std::stop_token Interruption::token() { return interrupted.get_token(); }

ProgressBar::ProgressBar() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressBar::show(int64_t done, int64_t total) {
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
  const auto filled = static_cast<size_t>(std::min(done, total) * kWidth / total);
  const double rate = (done - *first_) / std::chrono::duration<double>(now - begun_).count();
  const auto left = static_cast<int64_t>(std::max<int64_t>(total - done, 0) / rate);
  std::cerr << absl::StrFormat("\r[%s%s] %d/%d  %.*f/s  %d:%02d:%02d left\033[K",
                               std::string(filled, '#'), std::string(kWidth - filled, '.'), done,
                               total, rate < 100 ? 1 : 0, rate, left / 3600, left / 60 % 60,
                               left % 60);
}

void ProgressBar::clear() {
  if (visible_.exchange(false)) std::cerr << "\r\033[K";
}

}  // namespace gridsmith::cli
