#include <gmock/gmock.h>

#include "kinds/futoshiki/clues.h"
#include "support/generating.h"

namespace gridsmith::internal::futoshiki {
namespace {

using testing::generated;

int signs_in(const Record& record) {
  return static_cast<int>(clues_of(*record.puzzle).signs.size());
}
int givens_in(const Record& record) { return record.puzzle->clue_count() - signs_in(record); }
int clues_in(const Record& record) { return record.puzzle->clue_count(); }
double score_of(const Record& record) { return record.grade->score; }

template <class Measure>
auto median(const std::vector<Record>& records, Measure measure) {
  std::vector<decltype(measure(records[0]))> values(records.size());
  std::transform(records.begin(), records.end(), values.begin(), measure);
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

TEST(FutoshikiGenerator, MakesEverySideWithMostlySigns) {
  for (int side = 4; side <= 16; ++side) {
    const auto records = generated({&kind(), {side, side}, Level::kEasy}, 3);
    EXPECT_EQ(records.front().puzzle->size(), (Size{side, side}));
    EXPECT_GT(median(records, signs_in), median(records, givens_in)) << side;
  }
}

TEST(FutoshikiGenerator, TheLargestMinimalPuzzlesNeedEveryClue) {
  for (const std::optional<Level> level : {std::optional<Level>(), {Level::kExpert}}) {
    const Record record =
        generated({.kind = &kind(), .size = {16, 16}, .level = level, .minimal = true}, 1).front();
    EXPECT_EQ(record.grade->level, level.value_or(record.grade->level));
    EXPECT_GT(3 * signs_in(record), clues_in(record));
    for (int clue = 0; clue < clues_in(record); clue += 5) {
      Budget budget;
      EXPECT_EQ(solve(*record.puzzle->without_clue(clue), budget).size(), 2U) << clue;
    }
  }
}

TEST(FutoshikiGenerator, HasAsManyCluesAsPublishedPuzzles) {
  struct Look {
    int side;
    int most_givens;
    int fewest_signs;
    int most_signs;
  };
  for (const Look look : {Look{5, 4, 6, 10}, {7, 6, 14, 25}, {9, 14, 26, 47}}) {
    const auto records = generated({&kind(), {look.side, look.side}, Level::kMedium}, 41);
    EXPECT_LE(median(records, givens_in), look.most_givens) << look.side;
    EXPECT_GE(median(records, signs_in), look.fewest_signs) << look.side;
    EXPECT_LE(median(records, signs_in), look.most_signs) << look.side;
  }
}

TEST(FutoshikiGenerator, KeepsToACapOnGivens) {
  for (const int side : {5, 7}) {
    for (const Level level : {Level::kEasy, Level::kHard}) {
      Request request = {&kind(), {side, side}, level};
      request.options = {{"signs-only", "true"}};
      for (const Record& record : generated(request, 3)) EXPECT_EQ(givens_in(record), 0);
      request.options = {{"max-givens", "1"}};
      for (const Record& record : generated(request, 3)) EXPECT_LE(givens_in(record), 1);
    }
  }
}

TEST(FutoshikiGenerator, MeetsAScoreRangeAndLeavesCluesInForALowOne) {
  const Request usual = {&kind(), {6, 6}, Level::kMedium};
  const auto records = generated(usual, 21);
  const auto by_score = [](const Record& a, const Record& b) { return score_of(a) < score_of(b); };

  Request gentle = usual;
  gentle.max_score = score_of(*std::min_element(records.begin(), records.end(), by_score));
  const auto gentle_records = generated(gentle, 11);
  for (const Record& record : gentle_records) {
    EXPECT_LE(score_of(record), gentle.max_score);
    EXPECT_EQ(record.grade->level, Level::kMedium);
  }
  EXPECT_GT(median(gentle_records, clues_in), median(records, clues_in));

  Request stiff = usual;
  stiff.min_score = median(records, score_of);
  for (const Record& record : generated(stiff, 11)) EXPECT_GE(score_of(record), stiff.min_score);
}

TEST(FutoshikiGenerator, RefusesOtherSizesAndCaps) {
  const auto refusal = [](const char* cause) {
    return ::testing::ThrowsMessage<Error>(::testing::HasSubstr(cause));
  };
  for (const Size size : {Size{3, 3}, {5, 6}, {17, 17}}) {
    EXPECT_THAT(([&] { generated({&kind(), size}, 1); }), refusal("from 4 to 16"));
  }
  for (const char* cap : {"-1", "few"}) {
    const Request request = {.kind = &kind(), .size = {5, 5}, .options = {{"max-givens", cap}}};
    EXPECT_THAT([&] { generated(request, 1); }, refusal("max-givens must be"));
  }
}

}  // namespace
}  // namespace gridsmith::internal::futoshiki
