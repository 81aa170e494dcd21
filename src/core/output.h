#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace gridsmith::internal {

/// Opening /dev/stdout by name would replace a file that the shell is appending to.
inline bool is_standard_output(std::string_view path) {
  return path.empty() || path == "-" || path == "/dev/stdout";
}

/// Standard output, or a file that replaces its namesake only once it is whole.
/// Every failed write throws an Error.
class Output {
 public:
  explicit Output(const std::string& path = "");
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// Drops a file that was not committed.
  ~Output();

  void write(std::string_view bytes);
  void flush();
  void commit();

 private:
  [[noreturn]] void fail_with_errno() const;

  std::string name_ = "standard output";
  std::string target_;
  std::string draft_;
  std::FILE* file_ = stdout;
};

}  // namespace gridsmith::internal
