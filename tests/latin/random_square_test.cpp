#include <map>

#include <gtest/gtest.h>

#include "latin/generator.h"

namespace gridsmith::internal::latin {
namespace {

bool repeats_an_earlier_cell(const Solution& square, int side, int cell) {
  for (int col = 0; col < cell % side; ++col) {
    if (square[cell - cell % side + col] == square[cell]) return true;
  }
  for (int above = cell - side; above >= 0; above -= side) {
    if (square[above] == square[cell]) return true;
  }
  return false;
}

bool is_latin(const Solution& square, int side) {
  for (int cell = 0; cell < side * side; ++cell) {
    if (square[cell] >= side || repeats_an_earlier_cell(square, side, cell)) return false;
  }
  return true;
}

/// The 2x2 subsquares. No shuffle of rows, columns or symbols changes their number.
int intercalates(const Solution& square, int side) {
  int count = 0;
  for (int a = 0; a < side * side; ++a) {
    for (int below = a + side; below < side * side; below += side) {
      for (int across = 1; a % side + across < side; ++across) {
        count += square[a] == square[below + across] && square[below] == square[a + across] ? 1 : 0;
      }
    }
  }
  return count;
}

/// Counts by intercalates the squares whose first row and column are in order. Each stands for
/// equally many of all squares.
void count_reduced(Solution& square, int side, int cell, std::map<int, int>& counts) {
  if (cell == side * side) {
    ++counts[intercalates(square, side)];
    return;
  }
  const int row = cell / side;
  const int col = cell % side;
  for (int value = 0; value < side; ++value) {
    if (row * col == 0 && value != row + col) continue;
    square[cell] = value;
    if (!repeats_an_earlier_cell(square, side, cell)) count_reduced(square, side, cell + 1, counts);
  }
}

double chi_square_term(int seen, double expected) {
  return (seen - expected) * (seen - expected) / expected;
}

TEST(RandomSquare, IsLatinAtEverySideAndStaysSoUnderSmallChanges) {
  Random random(1);
  EXPECT_EQ(random_square(1, random), Solution{0});
  for (int side = 2; side <= kMaxSide; ++side) {
    Solution square = random_square(side, random);
    for (int change = 0; change < 30; ++change) {
      ASSERT_TRUE(is_latin(square, side));
      const Solution before = std::exchange(square, nearby_square(square, side, random));
      EXPECT_NE(square, before);
    }
  }
}

TEST(RandomSquare, DrawsThe576SquaresOfOrderFourEquallyOften) {
  constexpr int kDrawsOfEach = 100;
  std::map<Solution, int> counts;
  for (int draw = 0; draw < 576 * kDrawsOfEach; ++draw) {
    Random random(1, draw);
    ++counts[random_square(4, random)];
  }
  ASSERT_EQ(counts.size(), 576);
  double chi_square = 0;
  for (const auto& square : counts) chi_square += chi_square_term(square.second, kDrawsOfEach);
  // The 0.1% and 99.9% points for 575 degrees of freedom.
  EXPECT_GT(chi_square, 476);
  EXPECT_LT(chi_square, 686);
}

TEST(RandomSquare, HasAsManyIntercalatesAsAllSquaresHave) {
  constexpr int kDraws = 10'000;
  struct Order {
    int side;
    int reduced_squares;
    /// The 99.9% point: 1 degree of freedom for order 5, and 8 for order 6.
    double limit;
  };
  for (const Order order : {Order{5, 56, 10.8}, {6, 9408, 26.1}}) {
    Solution square(order.side * order.side);
    std::map<int, int> exact;
    count_reduced(square, order.side, 0, exact);
    std::map<int, int> seen;
    for (int draw = 0; draw < kDraws; ++draw) {
      Random random(1, draw);
      ++seen[intercalates(random_square(order.side, random), order.side)];
    }
    double chi_square = 0;
    int total = 0;
    for (const auto& [number, squares] : exact) {
      chi_square += chi_square_term(seen[number], 1.0 * kDraws * squares / order.reduced_squares);
      total += squares;
    }
    EXPECT_EQ(total, order.reduced_squares);
    EXPECT_LT(chi_square, order.limit) << "order " << order.side;
  }
}

}  // namespace
}  // namespace gridsmith::internal::latin
