#include <gmock/gmock.h>

#include "core/text.h"
#include "support/environment.h"
#include "support/small_puzzles.h"

namespace gridsmith::internal::testing {
namespace {

using ::testing::HasSubstr;

/// Solves with a PATH on which Singular is a script that runs `body` when given a puzzle, or is
/// missing if that is empty. Returns once gridsmith and the script have both ended.
Finished solve_with_singular(const std::string& body, const std::string& seconds = "200") {
  const Scratch scratch;
  if (!body.empty()) {
    const std::string script =
        cat("#!/bin/sh\nread -r first\n[ \"$first\" = 'quit;' ] && exit\n", body, "\n");
    std::filesystem::permissions(scratch.write("Singular", script),
                                 std::filesystem::perms::owner_all);
  }
  // Both inherit the pipe as descriptor 3, and `cat` waits until neither holds it.
  return run({"bash", "-o", "pipefail", "-c", "\"$@\" 3>&1 | cat", "bash", "env",
              "PATH=" + scratch.path(""), program_path(), "solve", "--engine", "groebner",
              "--format", "jsonl", "--time-limit", seconds},
             kRingOfIslands);
}

TEST(SingularProcess, SaysWhatToInstall) {
  const Finished missing = solve_with_singular("");
  EXPECT_EQ(missing.status, 2);
  EXPECT_THAT(missing.err, HasSubstr("singular-ui"));
}

TEST(SingularProcess, ReportsATimeOutAsSuch) {
  const Finished late = solve_with_singular("exec /bin/sleep 400", "0.05");
  EXPECT_EQ(late.status, 1);
  EXPECT_THAT(late.err, HasSubstr("timed out"));
  EXPECT_THAT(late.out, ::testing::Not(HasSubstr("\"solutions\"")));
}

TEST(SingularProcess, EndsWhenItsParentIsKilled) {
  const Finished killed =
      solve_with_singular("kill -9 $PPID; /bin/sleep 20 3>&- & wait; echo outlived >&3");
  EXPECT_EQ(killed.status, 128 + 9);
  EXPECT_EQ(killed.out, "");
}

TEST(SingularProcess, TakesNoFaultForAnAnswer) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"echo '   ? no memory'; echo 'solutions: 0'", "no memory"},
      {"echo 'solution: 1,1,1,1'", "without an answer"},
      {"echo 'solution: 0,0,0,0'; echo 'solutions: 1'", "wrong solution"},
  };
  for (const auto& [body, words] : cases) {
    const Finished failed = solve_with_singular(body);
    EXPECT_NE(failed.status, 0);
    EXPECT_THAT(failed.err, HasSubstr(words));
    EXPECT_THAT(failed.out, ::testing::Not(HasSubstr("\"solutions\"")));
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
