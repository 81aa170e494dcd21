#include <set>

#include <gtest/gtest.h>

#include "conformance/written_logic.h"
#include "core/vector.h"
#include "engine/propagator.h"
#include "kinds/futoshiki/clues.h"
#include "kinds/sudoku/clues.h"
#include "latin/generator.h"
#include "latin/techniques.h"
#include "proof/proof.h"

namespace gridsmith::internal::latin {
namespace {

/// What `task` returns, which must be the same with every width of vector that the machine has.
template <class Task>
auto at_every_width(const Task& task) {
  auto result = task();
  const int usual = vector_bits();
  for (int bits = 128; bits <= widest_vector_bits(); bits *= 2) {
    if (bits == usual) continue;
    chosen_vector_bits = bits;
    EXPECT_TRUE(task() == result) << "with vectors of " << bits << " bits";
  }
  chosen_vector_bits = usual;
  return result;
}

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

/// Refutations are graded by their waves, so a kernel that keeps step must do so exactly.
void expect_same_waves(const Logic& logic, const Domains& start, int wave_limit) {
  const auto followed = [&](const Logic& follower) {
    Budget budget;
    Domains domains = start;
    const Waves waves = Propagator(follower, budget).follow(domains, {}, wave_limit);
    if (waves.end == Waves::End::kContradiction) domains.clear();
    return std::tuple(waves.end, waves.count, domains);
  };
  EXPECT_EQ(at_every_width([&] { return followed(logic); }),
            followed(testing::WrittenLogic(logic)));
}

/// Returns whether the domains were found consistent.
bool expect_same_fixpoint(const Logic& logic, const Domains& start) {
  for (const int wave_limit : {2, kNoWaveLimit}) expect_same_waves(logic, start, wave_limit);
  const std::optional<Domains> expected = settled_by_scans(logic, start);
  // Budgets count the waves, and searches look at what a contradiction leaves.
  const auto [end, count, domains] = at_every_width([&] {
    Domains narrowed = start;
    const Waves waves = logic.kernel()->run(narrowed, {}, kNoWaveLimit);
    return std::tuple(waves.end, waves.count, narrowed);
  });
  EXPECT_EQ(end, expected ? Waves::End::kSettled : Waves::End::kContradiction);
  if (expected) {
    EXPECT_EQ(domains, *expected);
    const Domains trusted = at_every_width([&] {
      Domains narrowed = start;
      logic.kernel()->run_solvable(narrowed);
      return narrowed;
    });
    EXPECT_EQ(trusted, *expected);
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

/// Domains that hold `square` and that the easy techniques have settled, with few values to spare.
Domains stuck_about(const Logic& logic, const Solution& square, int side, Random& random) {
  const double spares = 1.5 + 2 * random.fraction();
  Domains domains;
  for (const int value : square) {
    Mask& open = domains.emplace_back(bit(value));
    for (int other = 0; other < side; ++other)
      open |= random.chance(spares / side) ? bit(other) : 0;
  }
  logic.kernel()->run(domains, {}, kNoWaveLimit);
  return domains;
}

/// Calls `check(blank, solution, domains)` for Futoshiki and Sudoku of many sizes, many times.
template <class Check>
void for_stuck_grids(const Check& check) {
  Random random(1);
  for (int trial = 0; trial < 1500; ++trial) {
    const Size box = random.pick(std::array<Size, 4>{{{2, 3}, {2, 4}, {3, 3}, {3, 4}}});
    const bool has_boxes = trial % 3 == 0;
    const int side = has_boxes ? box.area() : trial % 50 == 1 ? 16 : random.between(4, 10);
    const Givens none(side * side);
    const PuzzlePtr blank =
        has_boxes ? sudoku::make_puzzle({box, none}) : futoshiki::make_puzzle({side, none, {}});
    const Solution solution =
        has_boxes ? patterned_sudoku(box, random) : random_square(side, random);
    SCOPED_TRACE(trial);
    check(*blank, solution, stuck_about(blank->logic(), solution, side, random));
  }
}

TEST(ScanTogether, LeadsToTheFixpointOfTheTechniquesOneByOne) {
  int between_levels = 0;
  for_stuck_grids([&](const Puzzle& blank, const Solution& solution, const Domains& start) {
    const auto settled = [&](Level level, const Solution* known) {
      Budget budget;
      Propagator propagator(blank.logic(), budget);
      propagator.set_known_solution(known);
      Domains domains = start;
      EXPECT_TRUE(propagator.settle(domains, level));
      return domains;
    };
    const Domains medium = at_every_width([&] { return settled(Level::kMedium, &solution); });
    const Domains hard = at_every_width([&] { return settled(Level::kHard, &solution); });
    EXPECT_EQ(medium, at_every_width([&] { return settled(Level::kMedium, nullptr); }));
    EXPECT_EQ(hard, settled(Level::kHard, nullptr));
    between_levels += medium != start && hard != medium ? 1 : 0;
  });
  EXPECT_GT(between_levels, 30);
}

/// Whether a chain that started by taking `value` from `first`, and has come to take `lost` from
/// `cell`, removes something within `cells_left` more cells.
bool chain_removes(const Houses& houses, const Domains& open, int first, int value, int cell,
                   Mask lost, int cells_left) {
  if (count_bits(open[cell]) != 2 || (open[cell] & lost) == 0) return false;
  const Mask left = open[cell] ^ lost;
  return std::ranges::any_of(houses.peers(cell), [&](int peer) {
    const bool is_victim = cell != first && left == bit(value) && has(open[peer], value) &&
                           houses.peer_set(first).has(peer);
    return is_victim || (cells_left > 0 &&
                         chain_removes(houses, open, first, value, peer, left, cells_left - 1));
  });
}

TEST(XyChains, AreFoundJustWhereAPlainSearchFindsOne) {
  std::set<bool> verdicts;
  for_stuck_grids([&](const Puzzle& blank, const Solution& /*solution*/, const Domains& open) {
    const Houses& houses = *grid_of(blank).houses;
    for (const int longest : {3, 5}) {
      bool exists = false;
      for (int first = 0; first < houses.area() && !exists; ++first) {
        for (const int value : Bits(open[first]))
          exists =
              exists || chain_removes(houses, open, first, value, first, bit(value), longest - 1);
      }
      Board board;
      board.reset(open);
      scan_xy_chains(houses, longest, board);
      EXPECT_EQ(!board.moves().empty(), exists);
      verdicts.insert(exists);
    }
  });
  EXPECT_EQ(verdicts.size(), 2);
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
    const auto [quick, work_left] = at_every_width([&] {
      Budget own = budget;
      const Solutions found = solve(*puzzle, own);
      return std::pair(found, own.left());
    });
    const Solutions proved = prove(puzzle->rules(), budget);
    ASSERT_EQ(quick.size(), proved.size());
    EXPECT_TRUE(quick.size() == 2 ? quick[0] != quick[1] : quick == proved);
    counts.insert(quick.size());
  }
  EXPECT_EQ(counts.size(), 3);
}

}  // namespace
}  // namespace gridsmith::internal::latin
