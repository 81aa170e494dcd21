#include <gmock/gmock.h>
#include <rapidjson/document.h>

#include "helpers.h"
#include "proof/proof.h"
#include "support/environment.h"

namespace gridsmith::internal::kakuro {
namespace {

TEST(KakuroPublished, BothEnginesFindThePublishedAnswers) {
  SKIP_WITHOUT_SHARED();
  int checked = 0;
  int ambiguous = 0;
  for (const std::string file : {"data/kakuro_janko.jsonl", "data/cases.jsonl"}) {
    for (const std::string& line :
         testing::split_lines(testing::read_file(testing::shared_path(file)))) {
      rapidjson::Document record;
      record.Parse(line.c_str());
      if (record["kind"] != "kakuro") continue;
      const PuzzlePtr puzzle = kind().read_json(record);
      Budget budget;
      const Solutions found = solve(*puzzle, budget);
      const Solutions proved = prove(puzzle->rules(), budget);
      ASSERT_EQ(proved.size(), found.size()) << line;
      ++checked;
      if (found.size() == 2) {
        ++ambiguous;
        EXPECT_NE(found[0], found[1]);
        continue;
      }
      EXPECT_EQ(found, Solutions{puzzle->read_solution(record["solution"])}) << line;
      EXPECT_EQ(proved, found) << line;
    }
  }
  EXPECT_GT(checked, 0);
  // One published grid has a second answer, as a SAT solver confirms.
  EXPECT_LE(ambiguous, 1);
}

}  // namespace
}  // namespace gridsmith::internal::kakuro
