#include "gridsmith/play.h"

#include <set>

#include "gridsmith/corpus.h"
#include "support/small_puzzles.h"
#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

const std::string kNearlyFull = "1.34\n3412\n2143\n43.1\n";
const std::string kNoGivens = "....\n....\n....\n....\n";

TEST(WebPage, IsWrittenForEachProperPuzzleAndNoOther) {
  const Workbench bench;
  bench.write("week.txt", cat(kNearlyFull, "\n", kNoGivens, "\n", kNearlyFull));
  const Finished finished = bench.attempt("render @week.txt -o @day.HTML");
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("week.txt:6: "));
  EXPECT_THAT(finished.err, HasSubstr("not written, as it has several solutions"));
  EXPECT_EQ(bench.files().size(), 3);
  EXPECT_EQ(bench.files().at("day-2.HTML"),
            gridsmith::play::web_page(gridsmith::Puzzle::parse(kNearlyFull)));
  EXPECT_THROW(gridsmith::play::web_page(gridsmith::Puzzle::parse(kNoGivens)), Error);
}

TEST(WebPage, TakesNoOptionOfPictures) {
  const Workbench bench;
  for (const char* option : {"--solution", "--width 80", "--dpi 300", "--pure-black"}) {
    const Finished finished = bench.attempt(cat("render -o @p.html ", option), kNearlyFull);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("are for pictures"));
  }
  EXPECT_TRUE(bench.files().empty());
}

TEST(Playing, RefusesWhatNoScreenHoldsAndEntriesThatDoNotFit) {
  std::string islands;
  for (int i = 0; i < 40 * 40; ++i)
    islands += cat(i > 0 ? "," : "", "[", i / 40 * 2, ",", i % 40 * 2, ",2]");
  const auto large = gridsmith::Puzzle::parse(
      cat(R"({"kind":"hashi","rows":80,"cols":80,"islands":[)", islands, "]}"));
  EXPECT_THAT([&] { gridsmith::play::board(large); },
              ::testing::ThrowsMessage<Error>(HasSubstr("takes at most 2000")));

  const auto ring = gridsmith::Puzzle::parse(kRingOfIslands);
  EXPECT_THAT(gridsmith::play::hint(ring, {-1, -1, -1, -1}), HasSubstr("Look at"));
  for (const std::vector<int>& entries : {std::vector{-1}, {3, -1, -1, -1}, {-2, -1, -1, -1}})
    EXPECT_THROW(gridsmith::play::hint(ring, entries), Error);
}

TEST(Browsing, PagesByScoreHoldEveryPuzzleOnceAndAgreeWithTheCounts) {
  const Scratch scratch;
  gridsmith::Corpus corpus(scratch.path("c.db"));
  corpus.generate({.kind = "futoshiki", .size = 4, .count = 25});
  corpus.generate({.kind = "hashi", .size = 5, .count = 8});
  corpus.generate({.kind = "hashi", .size = 5, .count = 2, .solutions = 2});
  std::vector<double> counted_scores;
  for (const ScoreCount& count : corpus.scores())
    counted_scores.insert(counted_scores.end(), count.puzzles, count.score);
  std::ranges::sort(counted_scores);

  std::vector<double> paged_scores;
  std::set<std::string> ids;
  for (int skipped = 0; skipped < 40; skipped += 10) {
    for (const gridsmith::Puzzle& puzzle : corpus.by_score({}, skipped, 10)) {
      paged_scores.push_back(puzzle.grade().score);
      ids.insert(puzzle.id());
    }
  }
  EXPECT_EQ(ids.size(), 33);
  EXPECT_EQ(paged_scores, counted_scores);
  EXPECT_EQ(corpus.by_score({.kind = "hashi"}, 0, 100).size(), 8);
}

}  // namespace
}  // namespace gridsmith::internal::testing
