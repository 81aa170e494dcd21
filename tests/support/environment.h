#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace gridsmith::internal::testing {

/// The built program, and a path in the checkout.
std::string program_path();
std::filesystem::path project_path(const std::string& relative);

/// A path in the folder of published puzzles and the oracle, which may be absent.
std::filesystem::path shared_path(const std::string& relative = "");

#define SKIP_WITHOUT_SHARED()                                                          \
  if (!std::filesystem::exists(::gridsmith::internal::testing::shared_path("data"))) { \
    GTEST_SKIP() << "../shared is absent";                                             \
  }

std::string read_file(const std::filesystem::path& path);
std::vector<std::string> split_lines(const std::string& text);

/// A folder that goes with its contents when this does.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(const std::string& name) const { return folder_ / name; }
  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& contents) const;

 private:
  std::filesystem::path folder_;
};

struct Finished {
  /// The exit status, or 128 plus the signal.
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs a program found on the PATH, without a shell.
Finished run(const std::vector<std::string>& command, const std::string& input = "");
Finished run_gridsmith(std::vector<std::string> arguments, const std::string& input = "");
Finished run_oracle(const std::string& json_lines, bool minimal = false);

}  // namespace gridsmith::internal::testing
