#include "cli/interruption.h"

#include <array>
#include <atomic>
#include <csignal>

#include <unistd.h>

namespace gridsmith::internal::cli {
namespace {

constexpr std::array kPutOffSignals = {SIGINT, SIGTERM};
constexpr unsigned kGraceSeconds = 2;

std::atomic<int> put_off_signal = 0;
std::array<void (*)(int), kPutOffSignals.size()> earlier_handlers;

void restore_earlier_handlers() {
  for (size_t i = 0; i < kPutOffSignals.size(); ++i) {
    std::signal(kPutOffSignals[i], earlier_handlers[i]);
  }
}

void put_off(int signal) {
  put_off_signal = signal;
  restore_earlier_handlers();
  std::signal(SIGALRM, [](int) { std::raise(put_off_signal); });
  alarm(kGraceSeconds);
}

}  // namespace

Interruption::Interruption() {
  for (size_t i = 0; i < kPutOffSignals.size(); ++i) {
    earlier_handlers[i] = std::signal(kPutOffSignals[i], put_off);
    if (earlier_handlers[i] == SIG_IGN) std::signal(kPutOffSignals[i], SIG_IGN);
  }
}

Interruption::~Interruption() {
  restore_earlier_handlers();
  if (pending()) std::raise(put_off_signal);
}

bool Interruption::pending() { return put_off_signal != 0; }

}  // namespace gridsmith::internal::cli
