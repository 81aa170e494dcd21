#include "conformance/every_kind.h"
#include "kinds/registry.h"
#include "support/environment.h"
#include "support/generating.h"

namespace gridsmith::internal::testing {
namespace {

void expect_oracle_accepts(const std::string& lines, bool minimal = false) {
  const Finished oracle = run_oracle(lines, minimal);
  EXPECT_EQ(oracle.status, 0) << oracle.out << oracle.err << lines;
}

TEST_P(EveryKind, TheOracleAcceptsEveryLevel) {
  SKIP_WITHOUT_SHARED();
  expect_oracle_accepts(json_lines(samples()));
}

TEST(Oracle, AcceptsLatinPuzzlesUpToTheLargestSize) {
  SKIP_WITHOUT_SHARED();
  std::string lines;
  for (const std::string_view name : {"futoshiki", "sudoku"}) {
    for (const auto& [side, level] : {std::pair{8, Level::kHard},
                                      {9, Level::kExpert},
                                      {12, Level::kMedium},
                                      {16, Level::kEasy}}) {
      lines += json_lines(generated({&find_kind(name), {side, side}, level}, 1));
    }
  }
  for (const std::string_view name : {"calcudoku", "killer", "skyscrapers", "jigsaw"}) {
    lines += json_lines(generated({&find_kind(name), {9, 9}, Level::kMedium}, 1));
  }
  lines += json_lines(generated({&find_kind("diagonal"), {16, 16}, Level::kEasy}, 1));
  expect_oracle_accepts(lines);
}

TEST(Oracle, FindsNoSpareClueInMinimalLatinPuzzles) {
  SKIP_WITHOUT_SHARED();
  std::string lines;
  for (const std::string_view name :
       {"futoshiki", "sudoku", "calcudoku", "killer", "skyscrapers", "jigsaw", "diagonal"}) {
    const Kind& kind = find_kind(name);
    lines += json_lines(generated({&kind, kind.default_size, std::nullopt, true}, 1));
    lines += json_lines(generated({&kind, {6, 6}, Level::kMedium, true}, 1));
  }
  expect_oracle_accepts(lines, /*minimal=*/true);
}

}  // namespace
}  // namespace gridsmith::internal::testing
