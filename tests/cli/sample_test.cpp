#include <gmock/gmock.h>

#include "support/environment.h"

namespace gridsmith::internal::testing {
namespace {

// A change that is meant to alter results makes the sample again with corpus/make-sample.
TEST(Sample, IsMadeAgainByteForByte) {
  const Finished made = run({"bash", project_path("corpus/make-sample"), program_path()});
  ASSERT_EQ(made.status, 0) << made.err;
  EXPECT_THAT(
      split_lines(made.out),
      ::testing::ElementsAreArray(split_lines(read_file(project_path("corpus/sample.jsonl")))));
}

}  // namespace
}  // namespace gridsmith::internal::testing
