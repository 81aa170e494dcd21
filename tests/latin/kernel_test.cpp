#include <set>

#include <gtest/gtest.h>

#include "kinds/futoshiki/clues.h"
#include "kinds/sudoku/clues.h"
#include "latin/generator.h"
#include "proof/proof.h"

namespace gridsmith::internal::latin {
namespace {

/// The fixpoint of the written easy techniques, or nothing on a contradiction.
std::optional<Domains> settled_by_scans(const Logic& logic, Domains domains) {
  Board board;
  for (Domains before; domains != before;) {
    board.reset(before = domains);
    for (int technique = 0; logic.ladder()[technique].level == Level::kEasy; ++technique) {
      logic.scan(technique, 0, board);
    }
    for (const Change& change : board.changes()) domains[change.variable] &= ~change.removed;
    if (board.failed() || std::count(domains.begin(), domains.end(), 0) > 0) return std::nullopt;
  }
  return domains;
}

/// Domains that hold `square`, but for one cell half of the time.
Domains domains_about(const Solution& square, int side, Random& random) {
  const double decided = 0.7 * random.fraction();
  const double thinned = random.fraction();
  Domains domains;
  for (const int value : square) {
    Mask others = random.chance(decided) ? 0 : first_bits(side);
    if (random.chance(thinned)) others &= random.bits();
    domains.push_back(others | bit(value));
  }
  if (random.chance(0.5)) {
    const int cell = random.below(side * side);
    domains[cell] = bit(random.below(side));
  }
  return domains;
}

/// Returns whether the domains were found consistent.
bool expect_same_fixpoint(const Logic& logic, Domains domains) {
  const std::optional<Domains> expected = settled_by_scans(logic, domains);
  const Waves waves = logic.kernel()->run(domains, {}, kNoWaveLimit);
  EXPECT_EQ(waves.end, expected ? Waves::End::kSettled : Waves::End::kContradiction);
  if (expected) {
    EXPECT_EQ(domains, *expected);
  }
  return expected.has_value();
}

TEST(Kernel, OfFutoshikiAgreesWithTheTechniquesAtEverySide) {
  Random random(1);
  for (int side = 1; side <= kMaxSide; ++side) {
    SCOPED_TRACE(side);
    std::set<bool> verdicts;
    for (int trial = 0; trial < 60; ++trial) {
      const Solution square = random_square(side, random);
      futoshiki::Clues clues = {side, Givens(square.size()), {}};
      const double share = random.fraction();
      const auto join = [&](int smaller, int larger) {
        if (square[smaller] > square[larger]) std::swap(smaller, larger);
        if (random.chance(share)) clues.signs.push_back({smaller, larger});
        if (random.chance(0.1 / (side * side))) clues.signs.push_back({larger, smaller});
      };
      for (int cell = 0; cell < side * side; ++cell) {
        if (cell % side > 0) join(cell - 1, cell);
        if (cell >= side) join(cell - side, cell);
      }
      const PuzzlePtr puzzle = futoshiki::make_puzzle(clues);
      verdicts.insert(expect_same_fixpoint(puzzle->logic(), domains_about(square, side, random)));
    }
    EXPECT_EQ(verdicts.size(), side == 1 ? 1 : 2);
  }
}

Solution patterned_sudoku(Size box, Random& random) {
  const int side = box.area();
  const std::vector<int> digits = random.permutation(side);
  Solution grid;
  for (int row = 0; row < side; ++row) {
    const int shift = row % box.rows * box.cols + row / box.rows;
    for (int col = 0; col < side; ++col) grid.push_back(digits[(col + shift) % side]);
  }
  return grid;
}

TEST(Kernel, OfSudokuAgreesWithTheTechniquesForEveryBox) {
  Random random(1);
  for (int rows = 2; rows <= kMaxSide; ++rows) {
    for (Size box = {rows, 2}; box.area() <= kMaxSide; ++box.cols) {
      SCOPED_TRACE(size_name(box));
      const PuzzlePtr blank = sudoku::make_puzzle({box, Givens(box.area() * box.area())});
      const Logic& logic = blank->logic();
      if (logic.kernel() == nullptr) {
        EXPECT_GT(std::max(box.rows, box.cols), 4);
        continue;
      }
      std::set<bool> verdicts;
      for (int trial = 0; trial < 60; ++trial) {
        const Solution grid = patterned_sudoku(box, random);
        verdicts.insert(expect_same_fixpoint(logic, domains_about(grid, box.area(), random)));
      }
      EXPECT_EQ(verdicts.size(), 2);
    }
  }
}

TEST(Kernel, TheVectorSearchOfSudokuAgreesWithDlx) {
  Random random(1);
  std::set<size_t> counts;
  for (int trial = 0; trial < 1000; ++trial) {
    const double share = 0.15 + 0.45 * random.fraction();
    Givens givens = patterned_sudoku({3, 3}, random);
    for (uint8_t& digit : givens) digit = random.chance(share) ? digit + 1 : 0;
    if (trial % 2 == 0) {
      const int cell = random.below(81);
      givens[cell] = random.between(1, 9);
    }
    const PuzzlePtr puzzle = sudoku::make_puzzle({{3, 3}, givens});
    Budget budget(Budget::kStandard / 100);
    const Solutions quick = solve(*puzzle, budget);
    const Solutions proved = prove(puzzle->rules(), budget);
    ASSERT_EQ(quick.size(), proved.size());
    EXPECT_TRUE(quick.size() == 2 ? quick[0] != quick[1] : quick == proved);
    counts.insert(quick.size());
  }
  EXPECT_EQ(counts.size(), 3);
}

}  // namespace
}  // namespace gridsmith::internal::latin
