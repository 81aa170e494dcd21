#pragma once

namespace gridsmith::internal::cli {

/// From now on Ctrl-C, SIGTERM, SIGHUP and a closed pipe remove every PartFile as they end the
/// program.
void handle_ending_signals();

/// While this lives, those signals are put off for a moment, so that work can be saved. The
/// signal takes effect when this goes, after two seconds, or when another is sent.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  static bool pending();
};

}  // namespace gridsmith::internal::cli
