#include "cli/interruption.h"

#include <atomic>
#include <csignal>

#include <unistd.h>

#include "core/output.h"

namespace gridsmith::internal::cli {
namespace {

constexpr unsigned kGraceSeconds = 2;

std::atomic<bool> putting_off = false;
std::atomic<int> first_signal = 0;

void on_signal(int signal) {
  int none = 0;
  if (first_signal.compare_exchange_strong(none, signal) && putting_off) {
    alarm(kGraceSeconds);
    return;
  }
  PartFile::remove_all_for_exit();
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
  if (pending()) std::raise(first_signal);
}

bool Interruption::pending() { return first_signal != 0; }

}  // namespace gridsmith::internal::cli
