#include <algorithm>

#include "kinds/tilepaint/puzzle.h"
#include "kinds/tilepaint/support.h"
#include "proof/proof.h"

namespace gridsmith::internal::tilepaint {
namespace {

/// The reasons for a technique's moves on an untouched puzzle.
std::vector<std::string> first_moves(std::string_view name, const std::string& text) {
  const PuzzlePtr puzzle = parsed(text);
  const Logic& logic = puzzle->logic();
  const auto ladder = logic.ladder();
  const auto technique = std::find_if(ladder.begin(), ladder.end(),
                                      [&](const Technique& known) { return known.name == name; });
  const Domains domains = logic.start();
  Board board(true);
  board.reset(domains);
  const int units = technique->scope == Scope::kUnit ? logic.unit_count() : 1;
  for (int unit = 0; unit < units; ++unit) logic.scan(technique - ladder.begin(), unit, board);
  if (board.failed()) return {board.failure().text};
  std::vector<std::string> reasons(board.moves().size());
  for (int move = 0; move < std::ssize(reasons); ++move) reasons[move] = board.reason(move).text;
  return reasons;
}

TEST(TilePaintTechniques, EachFindsItsMoveAndSaysWhy) {
  const std::array<std::array<const char*, 3>, 10> cases = {{
      {"finished-line", "? ? ?\n0 abb", "the tiles at r1c1 and r1c2 are blank: row 1 needs no"},
      {"finished-line", "? ? ?\n3 abb", "the tiles at r1c1 and r1c2 are painted: row 1 needs 3"},
      {"finished-line", "? ? ?\n4 abb", "row 1 cannot reach its sum of 4"},
      {"too-long", "? ? ? ?\n1 abbc", "the tile at r1c2 is blank: row 1 needs 1 painted cell, and"},
      {"too-long", "? ? ? ?\n3 abbc", "the tile at r1c2 is painted: row 1 can leave only 1"},
      {"parity", "? ? ? ? ?\n3 aabbc", "the tile at r1c5 is painted: row 1 needs 3"},
      {"subset-sum", "? ? ? ? ? ? ? ?\n5 abcccddd", "the tiles at r1c1 and r1c2 are painted"},
      {"subset-sum", "? ? ? ? ? ?\n2 aaabbb", "row 1 cannot make its sum of 2"},
      {"totals", "1 1 1\n1 abc\n? dee",
       "the tile at r2c2 is painted, and the tile at r2c1 is blank"},
      {"line-difference", "? ? ? ?\n2 abce\n1 abcc", "the tile at r1c3 is blank"},
  }};
  for (const auto& [name, text, reason] : cases) {
    EXPECT_THAT(first_moves(name, text), ::testing::ElementsAre(::testing::HasSubstr(reason)))
        << name << " on " << text;
  }
}

/// For each tile, the values that it has in the paintings that meet every sum.
Domains values_in_solutions(const Clues& clues) {
  const int tiles = clues.tiling.tile_count();
  Domains seen(tiles);
  for (unsigned paint = 0; paint < 1U << tiles; ++paint) {
    bool fits = true;
    for (int line = 0; fits && line < clues.tiling.line_count(); ++line) {
      int sum = 0;
      for (const Part part : clues.tiling.parts(line)) sum += has(paint, part.tile) * part.length;
      fits = clues.sums[line].value_or(sum) == sum;
    }
    for (int tile = 0; fits && tile < tiles; ++tile) seen[tile] |= bit(has(paint, tile));
  }
  return seen;
}

TEST(TilePaintTechniques, SubsetSumsAreExactInOneLineAndInTwo) {
  Random random(1);
  int compared = 0;
  for (int round = 0; round < 400; ++round) {
    const Size size = {1 + round % 2, 9};
    std::vector<int> groups(size.area());
    for (int& group : groups) group = random.below(6);
    Clues clues = {Tiling(size, groups), std::vector<LineSum>(size.rows + size.cols)};
    for (int row = 0; row < size.rows; ++row) clues.sums[row] = random.between(1, 8);
    const auto in_both_rows = [&](Part part) {
      return std::count(groups.begin() + size.cols, groups.end(),
                        groups[clues.tiling.cells(part.tile).front()]) > 0;
    };
    const auto top = clues.tiling.parts(0);
    if (size.rows == 2 && std::count_if(top.begin(), top.end(), in_both_rows) < 2) continue;

    const TileLogic logic(clues);
    Domains domains = logic.start();
    Board board;
    board.reset(domains);
    logic.scan(size.rows == 1 ? 3 : 6, 0, board);
    for (const Change change : board.changes()) domains[change.variable] &= ~change.removed;
    if (board.failed()) std::fill(domains.begin(), domains.end(), 0);
    EXPECT_EQ(domains, values_in_solutions(clues)) << round;
    ++compared;
  }
  EXPECT_GT(compared, 300);
}

TEST(TilePaintTechniques, TotalsThatDifferNeedNoSearch) {
  const Size size = {20, 20};
  Random random(2);
  Clues clues = {Tiling(size, random.permutation(size.area())), std::vector<LineSum>(40, 10)};
  clues.sums[7] = 11;
  const TilePuzzle puzzle(clues);
  Budget budget(100'000);
  EXPECT_TRUE(solve(puzzle, budget).empty());
  budget = Budget(10'000'000);
  EXPECT_TRUE(prove(puzzle.rules(), budget).empty());
}

}  // namespace
}  // namespace gridsmith::internal::tilepaint
