#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "conformance/every_kind.h"
#include "conformance/images.h"
#include "engine/search.h"
#include "kinds/registry.h"
#include "kinds/sudoku/clues.h"
#include "support/generating.h"

namespace gridsmith::internal::testing {
namespace {

TEST_P(EveryKind, AnAnswerKeepsItsIdWhenTurnedOrRelabelled) {
  std::set<uint64_t> ids;
  const std::vector<Record> records = samples();
  for (const Record& sample : records) {
    const uint64_t id = answer_ids(*sample.puzzle, *sample.solution()).front();
    std::set<uint64_t> exact_ids;
    for (const PuzzlePtr& image : images_of(sample.puzzle)) {
      Budget budget;
      const Solution solution = solve(*image, budget).at(0);
      EXPECT_EQ(answer_ids(*image, solution).front(), id);
      EXPECT_EQ(image->answer_class(solution), sample.puzzle->answer_class(*sample.solution()));
      exact_ids.insert(answer_ids(*image, solution).back());
    }
    // A small square may have symmetries of its own.
    EXPECT_GE(exact_ids.size(), 2);
    ids.insert(id);
  }
  // The smallest grids have few answers.
  EXPECT_GE(ids.size(), kind().name == "diagonal" ? records.size() / 2 : records.size() - 2);
}

/// Up to symmetry there are 2 grids of side 4, and 49 of side 6, of which two pairs look alike.
TEST(SudokuAnswers, AreToldApartAlmostAsFinelyAsTheyCanBe) {
  for (const auto& [box, classes] : {std::pair{Size{2, 2}, 2}, {Size{2, 3}, 47}}) {
    latin::Givens first_row(box.area() * box.area());
    std::iota(first_row.begin(), first_row.begin() + box.area(), 1);
    // Swapping the lower bands, and the rows within them, changes no class.
    if (box.cols == 3) first_row[12] = 2;
    const PuzzlePtr puzzle = sudoku::make_puzzle({box, first_row});
    Budget budget;
    std::set<uint64_t> found;
    for (const Solution& grid : search(puzzle->logic(), puzzle->logic().start(), 99'999, budget)) {
      found.insert(puzzle->answer_class(grid));
    }
    EXPECT_EQ(found.size(), classes);
  }
}

TEST(SudokuAnswers, KeepTheirClassWhenLinesAndBandsAreSwapped) {
  Random random(1);
  const auto shuffled_lines = [&](int side, int band) {
    std::vector<int> lines;
    for (const int first : random.permutation(side / band)) {
      for (const int line : random.permutation(band)) lines.push_back(first * band + line);
    }
    return lines;
  };
  for (const Size box : {Size{2, 4}, Size{3, 3}, Size{3, 4}, Size{4, 4}}) {
    const int side = box.area();
    std::set<uint64_t> classes;
    for (const Record& record : generated({&find_kind("sudoku"), {side, side}, Level::kEasy}, 10)) {
      const std::vector<int> rows = shuffled_lines(side, box.rows);
      const std::vector<int> cols = shuffled_lines(side, box.cols);
      const std::vector<int> names = random.permutation(side);
      Solution shuffled;
      for (const int row : rows) {
        for (const int col : cols)
          shuffled.push_back(names[(*record.solution())[row * side + col]]);
      }
      EXPECT_EQ(record.puzzle->answer_class(shuffled),
                record.puzzle->answer_class(*record.solution()));
      classes.insert(record.puzzle->answer_class(shuffled));
    }
    EXPECT_EQ(classes.size(), 10);
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
