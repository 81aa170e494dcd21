#pragma once

namespace gridsmith::internal::cli {

/// While this lives, Ctrl-C and SIGTERM are put off for a moment, so that work can be saved. The
/// signal takes effect when this goes, after two seconds, or when it is sent again.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  static bool pending();
};

}  // namespace gridsmith::internal::cli
