#include "algebra/groebner.h"

#include <gmock/gmock.h>

#include "kinds/registry.h"
#include "records/reader.h"
#include "records/record_json.h"
#include "support/environment.h"
#include "support/small_puzzles.h"

namespace gridsmith::internal::testing {
namespace {

GroebnerResult expect_native_answer(const PuzzlePtr& puzzle, bool presolve) {
  SCOPED_TRACE(json_line(puzzle));
  Budget budget;
  GroebnerResult result = solve_by_groebner(*puzzle, {presolve, 200}, budget);
  const Solutions expected = all_solutions(*puzzle);
  EXPECT_THAT(result.solutions, ::testing::Optional(::testing::AllOf(
                                    ::testing::SizeIs(std::min<size_t>(expected.size(), 2)),
                                    ::testing::IsSubsetOf(expected))));
  return result;
}

TEST(Groebner, AgreesWithTheNativeSolver) {
  for (const Kind* kind : all_kinds()) {
    const std::vector<PuzzlePtr> puzzles = small_puzzles(*kind);
    for (const PuzzlePtr& puzzle : puzzles) {
      const int plain = expect_native_answer(puzzle, false).variables;
      const int left = expect_native_answer(puzzle, true).variables;
      EXPECT_GT(plain, 0);
      EXPECT_LE(left, puzzle == puzzles.front() ? 0 : plain);
    }
  }
}

TEST(Groebner, HoldsSolutionsToConnectivity) {
  EXPECT_EQ(expect_native_answer(parse_json_record(kRingOfIslands).puzzle, false).variables, 4);
  const std::string apart =
      R"({"kind":"hashi","rows":3,"cols":4,"islands":[[0,0,1],[0,3,1],[2,0,1],[2,3,1]]})";
  expect_native_answer(parse_json_record(apart).puzzle, false);
}

TEST(Groebner, SolvesPublishedPuzzles) {
  SKIP_WITHOUT_SHARED();
  const std::vector<Record> cases = read_records({shared_path("data/cases.jsonl")});
  for (const Record& worked : {cases[0], cases[1]}) expect_native_answer(worked.puzzle, false);
  for (const Record& record : cases) {
    if (record.puzzle->kind().name == "hashi") expect_native_answer(record.puzzle, true);
  }
  for (const Record& record : read_records({shared_path("data/hashi_janko.jsonl")})) {
    if (record.puzzle->size() == Size{9, 9}) expect_native_answer(record.puzzle, true);
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
