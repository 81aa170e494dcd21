#include <gmock/gmock.h>

#include "support/environment.h"

namespace gridsmith::internal::testing {
namespace {

// Each would add milliseconds to every command. A library in C can be loaded on first use, as in
// src/print/libraries.h; one in C++ belongs in a second program, which its command runs.
TEST(Start, LoadsNoHeavyLibrary) {
  const Finished linked = run({"ldd", program_path()});
  ASSERT_EQ(linked.status, 0) << linked.err;
  EXPECT_THAT(linked.out, ::testing::HasSubstr("libc.so"));
  EXPECT_THAT(linked.out, ::testing::Not(::testing::ContainsRegex("lib(cairo|glib|crypto)")));
}

}  // namespace
}  // namespace gridsmith::internal::testing
