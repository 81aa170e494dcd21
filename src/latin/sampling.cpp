#include <array>
#include <numeric>
#include <span>

#include "latin/generator.h"
#include "latin/houses.h"

namespace gridsmith::internal::latin {
namespace {

using Line = std::array<uint8_t, kMaxSide>;

Line shuffled_line(int side, Random& random) {
  Line order;
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(std::span(order.data(), side));
  return order;
}

/// A Latin square as a cube with one 1 on every line, held as three tables that say where it is.
/// Between proper squares one entry is -1, and each of the three lines through it has a second 1.
class Cube {
 public:
  /// Starts from a cyclic square with its rows, columns and symbols shuffled.
  Cube(int side, Random& random) : side_(side), random_(random) {
    std::array<Line, 3> orders;
    for (Line& order : orders) order = shuffled_line(side, random_);
    for (int r = 0; r < side; ++r) {
      for (int c = 0; c < side; ++c) {
        set(orders[0][r], orders[1][c], orders[2][r + c < side ? r + c : r + c - side]);
      }
    }
  }

  /// Moves until the square is proper again.
  void next_proper() {
    int r = random_.below(side_);
    int c = random_.below(side_);
    int s = random_.below(side_ - 1);
    s += s >= symbol_[r][c] ? 1 : 0;
    // The 1s that give way to the one at (r, c, s).
    int r2 = row_[c][s];
    int c2 = column_[r][s];
    int s2 = symbol_[r][c];
    set(r, c, s);
    for (;;) {
      symbol_[r][c2] = symbol_[r2][c] = s2;
      column_[r][s2] = column_[r2][s] = c2;
      row_[c][s2] = row_[c2][s] = r2;
      if (symbol_[r2][c2] == s2) {
        symbol_[r2][c2] = s;
        column_[r2][s2] = c;
        row_[c2][s2] = r;
        return;
      }
      // (r2, c2, s2) is now -1. On each line through it, one 1 stays and the other gives way.
      const uint32_t coins = random_.bits();
      const int next_r = give_way(row_[c2][s2], r, coins & 0x100U);
      const int next_c = give_way(column_[r2][s2], c, coins & 0x200U);
      const int next_s = give_way(symbol_[r2][c2], s, coins & 0x400U);
      r = std::exchange(r2, next_r);
      c = std::exchange(c2, next_c);
      s = std::exchange(s2, next_s);
    }
  }

  Solution square() const {
    Solution values(side_ * side_);
    for (int r = 0; r < side_; ++r) std::copy_n(symbol_[r].begin(), side_, &values[r * side_]);
    return values;
  }

 private:
  void set(int r, int c, int s) {
    symbol_[r][c] = s;
    column_[r][s] = c;
    row_[c][s] = r;
  }

  /// Leaves in `kept` one of itself and `other`, and returns the one that it does not keep.
  static int give_way(uint8_t& kept, int other, uint32_t coin) {
    const int exchange = (kept ^ other) & -static_cast<int>(coin != 0);
    kept ^= exchange;
    return other ^ exchange;
  }

  int side_;
  Random& random_;
  std::array<Line, kMaxSide> symbol_;
  std::array<Line, kMaxSide> column_;
  std::array<Line, kMaxSide> row_;
};

/// Up to this side, there are at most 56 squares whose first row and column are in order.
constexpr int kLargestListedSide = 5;

/// Adds those that `square` can become, of which the cells before `cell` are filled.
void add_ordered_squares(Solution& square, int side, int cell, std::vector<Solution>& all) {
  if (cell == side * side) return all.push_back(square);
  const int row = cell / side;
  const int col = cell % side;
  unsigned open = row == 0 || col == 0 ? bit(row + col) : first_bits(side);
  for (int left = 0; left < col; ++left) open &= ~bit(square[row * side + left]);
  for (int upper = 0; upper < row; ++upper) open &= ~bit(square[upper * side + col]);
  for (const int value : Bits(open)) {
    square[cell] = value;
    add_ordered_squares(square, side, cell + 1, all);
  }
}

// Every square comes from those by shuffling rows and columns, and in equally many ways.
Solution shuffled_listed_square(int side, Random& random) {
  static const auto by_side = [] {
    std::array<std::vector<Solution>, kLargestListedSide + 1> all;
    for (int n = 1; n <= kLargestListedSide; ++n) {
      Solution square(n * n);
      add_ordered_squares(square, n, 0, all[n]);
    }
    return all;
  }();
  const Solution& ordered = random.pick(by_side[side]);
  const Line rows = shuffled_line(side, random);
  const Line cols = shuffled_line(side, random);
  Solution square(ordered.size());
  for (int r = 0; r < side; ++r) {
    for (int c = 0; c < side; ++c) square[r * side + c] = ordered[rows[r] * side + cols[c]];
  }
  return square;
}

/// Where regions cut across each other, a fill meets dead ends that it must back out of. It gives
/// up after `failures_left` of them, as some regions have no solution at all.
bool fill_tightest_first(Domains& domains, Propagator& propagator, Random& random,
                         int& failures_left) {
  for (Domains trial; failures_left > 0; --failures_left) {
    const auto room = [](Mask open) { return static_cast<unsigned>(count_bits(open) - 2); };
    const auto cell = std::ranges::min_element(domains, {}, room) - domains.begin();
    if (!has_several(domains[cell])) return true;
    const Mask value = bit(random.member(domains[cell]));
    trial = domains;
    trial[cell] = value;
    if (propagator.settle(trial, Level::kEasy) &&
        fill_tightest_first(trial, propagator, random, failures_left)) {
      domains.swap(trial);
      return true;
    }
    domains[cell] &= ~value;
    if (!propagator.settle(domains, Level::kEasy)) break;
  }
  return false;
}

}  // namespace

[[gnu::flatten]] Solution random_square(int side, Random& random) {
  if (side <= kLargestListedSide) return shuffled_listed_square(side, random);
  Cube cube(side, random);
  // The chain is uniform when stopped after a fixed number of proper squares, not of moves. Each
  // takes about `side` moves.
  for (int proper = 0; proper < side * side; ++proper) cube.next_proper();
  return cube.square();
}

Solution nearby_square(Solution square, int side, Random& random) {
  const bool rows = random.chance(0.5);
  const auto at = [&](int line, int place) -> uint8_t& {
    return square[rows ? line * side + place : place * side + line];
  };
  const int first = random.below(side);
  const int second = (first + 1 + random.below(side - 1)) % side;
  if (random.chance(0.1)) {
    for (uint8_t& value : square) value ^= value == first || value == second ? first ^ second : 0;
    return square;
  }
  // Each exchange repeats a symbol in the first line, until the cycle closes.
  for (int place = random.below(side); place < side;) {
    std::swap(at(first, place), at(second, place));
    int repeat = 0;
    while (repeat < side && (repeat == place || at(first, repeat) != at(first, place))) ++repeat;
    place = repeat;
  }
  return square;
}

std::optional<Solution> random_solution(const LatinLogic& logic, Random& random, Budget& budget) {
  const Houses& houses = logic.houses();
  if (!houses.has_regions()) return random_square(houses.side(), random);
  Domains domains = logic.start();
  const auto fill = [&](int house) {
    const std::vector<int> values = random.permutation(houses.side());
    for (int place = 0; place < houses.side(); ++place)
      domains[houses.cells(house)[place]] = bit(values[place]);
  };
  if (!houses.has_only_boxes()) {
    fill(houses.count() - 1);
    Propagator propagator(logic, budget);
    int failures_left = houses.area();
    if (!propagator.settle(domains, Level::kEasy) ||
        !fill_tightest_first(domains, propagator, random, failures_left))
      return std::nullopt;
    return solution_of(domains);
  }
  // The boxes on the diagonal share no line, so they can be filled without any propagation.
  for (int band = 0; band < houses.box().rows; ++band)
    fill(houses.line_count() + band * houses.box().rows + band);
  return random_solution_within(std::move(domains), logic, random, budget);
}

std::optional<Solution> random_solution_within(Domains domains, const Logic& logic, Random& random,
                                               Budget& budget) {
  Propagator propagator(logic, budget);
  if (!propagator.settle(domains, Level::kEasy)) return std::nullopt;
  Domains trial;
  // Row by row, since scattered digits lead large grids into dead ends that show only late.
  for (int cell = 0; cell < std::ssize(domains); ++cell) {
    while (has_several(domains[cell])) {
      const Mask value = bit(random.member(domains[cell]));
      trial = domains;
      trial[cell] = value;
      if (propagator.settle(trial, Level::kEasy)) {
        domains.swap(trial);
        continue;
      }
      domains[cell] &= ~value;
      if (!propagator.settle(domains, Level::kEasy)) return std::nullopt;
    }
  }
  return solution_of(domains);
}

}  // namespace gridsmith::internal::latin
