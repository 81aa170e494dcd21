#include "engine/reduce.h"

#include <gtest/gtest.h>

#include "kinds/futoshiki/clues.h"
#include "latin/generator.h"
#include "support/generating.h"

namespace gridsmith::internal {
namespace {

/// Asks a puzzle made afresh, so that nothing of the reducer's state can count.
bool level_finishes(const PuzzlePtr& puzzle, Level level) {
  if (level == Level::kExtreme) return testing::count_solutions(*puzzle) == 1;
  Budget budget;
  return Propagator(puzzle->logic(), budget).finishes(level);
}

/// Every given and every sign of a random square.
struct FutoshikiClues {
  FutoshikiClues(int side, Random& random)
      : blank(futoshiki::make_puzzle({side, latin::Givens(side * side), {}})) {
    for (int cell = 0; cell < side * side; ++cell) cells.push_back({cell});
    pool.set_solution(latin::random_square(side, random));
    shuffled = random.permutation(pool.given_count() + pool.offer_count());
  }

  PuzzlePtr blank;
  latin::Orbits cells;
  latin::Pool pool{dynamic_cast<const latin::LatinLogic&>(blank->logic()).variant(),
                   latin::grid_of(*blank), cells};
  ClueList shuffled;
};

TEST(Reducer, KeepsWhatDroppingOneClueAtATimeKeeps) {
  Random random(1);
  for (int trial = 0; trial < 6; ++trial) {
    FutoshikiClues clues(4 + trial % 3, random);
    latin::Pool& pool = clues.pool;
    const ClueList& all = clues.shuffled;
    Budget budget;
    Reducer reducer(pool, budget);
    for (const Level level : kLevels) {
      ClueList kept = all;
      for (const int clue : all) {
        ClueList fewer = kept;
        std::erase(fewer, clue);
        if (level_finishes(pool.puzzle(fewer), level)) kept = fewer;
      }
      EXPECT_EQ(reducer.reduce(all, level), kept) << level_name(level);
    }
  }
}

TEST(Reducer, LeavesNoClueThatTheLevelCanDoWithout) {
  Random random(2);
  for (int trial = 0; trial < 40; ++trial) {
    const Level level = kLevels[trial % kLevels.size()];
    FutoshikiClues clues(6, random);
    Budget budget;
    Reducer reducer(clues.pool, budget);
    const PuzzlePtr puzzle = clues.pool.puzzle(reducer.reduce(clues.shuffled, level));
    EXPECT_TRUE(level_finishes(puzzle, level));
    for (int clue = 0; clue < puzzle->clue_count(); ++clue) {
      EXPECT_FALSE(level_finishes(puzzle->without_clue(clue), level)) << level_name(level);
    }
  }
}

}  // namespace
}  // namespace gridsmith::internal
