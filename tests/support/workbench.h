#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include "core/text.h"
#include "support/environment.h"

namespace gridsmith::internal::testing {

using ::testing::HasSubstr;
using Words = std::vector<std::string>;

/// A scratch folder in which commands are typed as on a command line. A word that starts with @
/// is a file in the folder.
class Workbench : public Scratch {
 public:
  Words words(const std::string& line) const {
    Words all = {program_path()};
    for (const absl::string_view word : absl::StrSplit(line, ' ', absl::SkipEmpty())) {
      all.push_back(word[0] == '@' ? path(std::string(word.substr(1))) : std::string(word));
    }
    return all;
  }

  Finished attempt(const std::string& line, const std::string& input = "") const {
    return run(words(line), input);
  }

  /// Runs a script in the folder, with the program as `gridsmith`.
  Finished shell(const std::string& script) const {
    const std::string programs = std::filesystem::path(program_path()).parent_path();
    return run({"bash", "-c", "cd \"$0\" && PATH=$1:$PATH || exit\n" + script, path(""), programs});
  }

  /// The bytes of each file in the folder, by name.
  std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(path(""))) {
      found[entry.path().filename()] = entry.is_regular_file() ? read_file(entry) : "";
    }
    return found;
  }

  /// The output of a command that must succeed.
  std::string output(const std::string& line, const std::string& input = "") const {
    const Finished finished = attempt(line, input);
    EXPECT_EQ(finished.status, 0) << line << "\n" << finished.err;
    return finished.out;
  }

  std::string exported(const std::string& corpus, const std::string& options = "") const {
    return output(cat("corpus export @", corpus, " --format jsonl ", options));
  }
};

inline Words sorted_lines(const std::string& text) {
  Words lines = split_lines(text);
  std::sort(lines.begin(), lines.end());
  return lines;
}

}  // namespace gridsmith::internal::testing
