#include <gmock/gmock.h>

#include "engine/propagator.h"
#include "kinds/sudoku/clues.h"
#include "pipeline/generate.h"
#include "support/generating.h"

namespace gridsmith::internal::sudoku {
namespace {

using testing::generated;

bool givens_keep(Symmetry symmetry, const Record& record) {
  const Clues& clues = clues_of(*record.puzzle);
  const Size size = clues.size();
  for (int cell = 0; cell < size.area(); ++cell) {
    const int image = size.index(symmetry.apply(size.cell(cell), size));
    if ((clues.givens[cell] == 0) != (clues.givens[image] == 0)) return false;
  }
  return true;
}

constexpr Symmetry kHalfTurn = {.flip_rows = true, .flip_cols = true};

TEST(SudokuGenerator, MakesEverySizeWithItsUsualBoxAndAHalfTurn) {
  for (const Size box : {Size{2, 2}, {2, 3}, {2, 4}, {3, 3}, {3, 4}, {4, 4}}) {
    const Record record = generated({&kind(), {box.area(), box.area()}, Level::kEasy}, 1).front();
    EXPECT_EQ(clues_of(*record.puzzle).box, box);
    EXPECT_TRUE(givens_keep(kHalfTurn, record));
    const int spare = box.area() == 4 ? 4 : 0;
    EXPECT_LE(record.puzzle->clue_count(), box.area() * box.area() / 2 + spare);
  }
}

TEST(SudokuGenerator, ClimbsToAnExtremePuzzle) {
  const Job job = {plan_for({&kind(), {9, 9}, Level::kExtreme}), 1};
  const Outcome outcome = run_job(job, {1}, [](const Record& record) {
    Budget budget;
    EXPECT_FALSE(Propagator(record.puzzle->logic(), budget).finishes(Level::kExpert));
    EXPECT_EQ(testing::count_solutions(*record.puzzle), 1);
    EXPECT_TRUE(givens_keep(kHalfTurn, record));
  });
  EXPECT_EQ(outcome.progress.delivered, 1);
}

TEST(SudokuGenerator, HasEnoughOfTheSmallestSizeForABook) {
  EXPECT_EQ(generated({&kind(), {4, 4}, Level::kEasy}, 200).size(), 200);
}

TEST(SudokuGenerator, KeepsTheSymmetryAskedFor) {
  const std::map<std::string, Symmetry> symmetries = {
      {"half-turn", kHalfTurn},
      {"quarter-turn", {.flip_rows = true, .transpose = true}},
      {"mirror", {.flip_cols = true}}};
  for (const auto& [name, symmetry] : symmetries) {
    for (const int side : {6, 9}) {
      const Request request = {.kind = &kind(),
                               .size = {side, side},
                               .level = Level::kMedium,
                               .options = {{"symmetry", name}}};
      for (const Record& record : generated(request, 3)) {
        EXPECT_TRUE(givens_keep(symmetry, record)) << name;
      }
    }
  }
  const Request none = {.kind = &kind(), .size = {9, 9}, .options = {{"symmetry", "none"}}};
  EXPECT_FALSE(givens_keep(kHalfTurn, generated(none, 1).front()));
}

TEST(SudokuGenerator, MinimalPuzzlesAreSymmetricOnlyOnRequest) {
  Request request = {.kind = &kind(), .size = {9, 9}, .minimal = true};
  EXPECT_FALSE(givens_keep(kHalfTurn, generated(request, 1).front()));
  request.options["symmetry"] = "half-turn";
  const Record record = generated(request, 1).front();
  EXPECT_TRUE(givens_keep(kHalfTurn, record));
  for (int clue = 0; clue < record.puzzle->clue_count(); ++clue) {
    EXPECT_EQ(testing::count_solutions(*record.puzzle->without_clue(clue)), 2);
  }
}

TEST(SudokuGenerator, RefusesOtherSizesAndSymmetries) {
  const auto refusal = [](const char* cause) {
    return ::testing::ThrowsMessage<Error>(::testing::HasSubstr(cause));
  };
  for (const Size size : {Size{5, 5}, {6, 9}, {25, 25}}) {
    EXPECT_THAT(([&] { generated({&kind(), size}, 1); }), refusal("4, 6, 8, 9, 12 and 16"));
  }
  const Request request = {.kind = &kind(), .size = {9, 9}, .options = {{"symmetry", "spiral"}}};
  EXPECT_THAT([&] { generated(request, 1); }, refusal("unknown symmetry 'spiral'"));
}

}  // namespace
}  // namespace gridsmith::internal::sudoku
