#include <absl/strings/ascii.h>

#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

/// A block of the manual that is marked `console`: commands after "$ ", each with what it prints.
using Transcript = std::vector<std::pair<std::string, std::string>>;

std::vector<Transcript> transcripts_in(const std::string& page) {
  std::vector<Transcript> found;
  bool is_inside = false;
  for (const absl::string_view line : absl::StrSplit(page, '\n')) {
    if (line.substr(0, 3) == "```") {
      is_inside = line == "```console";
      if (is_inside) found.emplace_back();
    } else if (is_inside && line.substr(0, 2) == "$ ") {
      found.back().emplace_back(line.substr(2), "");
    } else if (is_inside) {
      found.back().back().second += cat(line, "\n");
    }
  }
  return found;
}

TEST(Manual, ShowsWhatTheProgramPrints) {
  int commands = 0;
  for (const auto& page : std::filesystem::recursive_directory_iterator(project_path("docs"))) {
    if (page.path().extension() != ".md") continue;
    for (const Transcript& transcript : transcripts_in(read_file(page))) {
      const Workbench bench;
      for (const auto& [command, shown] : transcript) {
        const Finished finished = bench.shell(command);
        EXPECT_EQ(absl::StripTrailingAsciiWhitespace(finished.out + finished.err),
                  absl::StripTrailingAsciiWhitespace(shown))
            << page.path() << ": " << command;
        ++commands;
      }
    }
  }
  EXPECT_GT(commands, 10);
}

}  // namespace
}  // namespace gridsmith::internal::testing
