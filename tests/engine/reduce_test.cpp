#include "engine/reduce.h"

#include <gtest/gtest.h>

#include "kinds/futoshiki/clue_pool.h"
#include "latin/random_square.h"
#include "support/generating.h"

namespace gridsmith::internal {
namespace {

/// Asks a puzzle made afresh, so that nothing of the reducer's state can count.
bool rung_finishes(const PuzzlePtr& puzzle, Level rung) {
  if (rung == Level::kExtreme) return testing::count_solutions(*puzzle) == 1;
  Budget budget;
  return Propagator(puzzle->logic(), budget).finishes(rung);
}

TEST(Reducer, KeepsWhatDroppingOneClueAtATimeKeeps) {
  Random random(1);
  for (int trial = 0; trial < 6; ++trial) {
    const int side = 4 + trial % 3;
    futoshiki::SquareClues pool(side, latin::random_square(side, random));
    const ClueList all = random.permutation(pool.first_sign() + pool.sign_count());
    Budget budget;
    Reducer reducer(pool, budget);
    for (const Level rung : kLevels) {
      ClueList kept = all;
      for (const int clue : all) {
        ClueList fewer = kept;
        std::erase(fewer, clue);
        if (rung_finishes(pool.puzzle(fewer), rung)) kept = fewer;
      }
      EXPECT_EQ(reducer.reduce(all, rung), kept) << level_name(rung);
    }
  }
}

TEST(Reducer, LeavesNoClueThatTheRungCanDoWithout) {
  Random random(2);
  for (int trial = 0; trial < 40; ++trial) {
    const Level rung = kLevels[trial % kLevels.size()];
    futoshiki::SquareClues pool(6, latin::random_square(6, random));
    Budget budget;
    Reducer reducer(pool, budget);
    const PuzzlePtr puzzle = pool.puzzle(
        reducer.reduce(random.permutation(pool.first_sign() + pool.sign_count()), rung));
    EXPECT_TRUE(rung_finishes(puzzle, rung));
    for (int clue = 0; clue < puzzle->clue_count(); ++clue) {
      EXPECT_FALSE(rung_finishes(puzzle->without_clue(clue), rung)) << level_name(rung);
    }
  }
}

}  // namespace
}  // namespace gridsmith::internal
