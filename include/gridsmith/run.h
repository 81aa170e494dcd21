#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace gridsmith {

using Seconds = std::chrono::duration<double>;
using TextSink = std::function<void(std::string_view)>;

/// How far a call may go. A stop or the time limit takes effect within a fraction of a second.
struct Limits {
  /// Multiplies each puzzle's search budget.
  double effort = 1;
  std::stop_token stop{};
  std::optional<Seconds> time_limit{};
  /// For a caller that has to be asked: true is a stop, and must stay true until the call ends.
  /// It is called often, from the threads that work.
  std::function<bool()> should_stop{};
};

/// Where a stream of puzzles comes from and goes to. Each call uses the parts that apply to it.
/// The two sinks are called one call at a time, from any thread.
struct Batch {
  /// Files, game IDs and URLs. None, or "-", is standard input.
  std::vector<std::string> sources{};
  /// The one form, or kind, to read. If left out, it is told from the content.
  std::string from{};
  /// One of `formats()`, of which only `convert` takes those for other solvers. If left out,
  /// "text".
  std::string format{};
  /// A file, which replaces an earlier one only once it is whole. If left out, `sink`, and without
  /// that standard output. No output may be an input or another output.
  std::string output{};
  TextSink sink{};
  /// Gets each message for the user: a bad record with its place, a warning, a summary.
  TextSink report{};
  /// 0 for all that there are. It changes no result.
  int threads = 0;
  Limits limits{};
};

/// How a batch went. It goes on past a bad record.
struct Counts {
  int64_t done = 0;
  /// The answer was no: not exactly one solution, a wrong answer, a spent budget, too few puzzles.
  int64_t failed = 0;
  int64_t unreadable = 0;
};

/// The real path of `path`, which counts from `folder` if it is relative, and need not exist.
/// Throws an Error if it leads outside `folder`, by whatever link. Nothing outside is looked at.
std::filesystem::path path_inside(const std::filesystem::path& folder,
                                  const std::filesystem::path& path);

/// Removes the temporary files of all unfinished outputs. It is for a signal handler that is about
/// to end the process: nothing can be written afterwards.
void remove_unfinished_files();

}  // namespace gridsmith
