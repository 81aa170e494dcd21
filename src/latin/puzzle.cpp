#include "latin/puzzle.h"

#include "core/text.h"

namespace gridsmith::internal::latin {
namespace {

void write_grid(JsonWriter& out, std::span<const uint8_t> values, int side, int offset) {
  std::array<int, kMaxCells> digits;
  for (size_t cell = 0; cell < values.size(); ++cell) digits[cell] = values[cell] + offset;
  json::write_rows(out, {digits.data(), values.size()}, side);
}

}  // namespace

void LatinPuzzle::state_rules(Rules& rules) const {
  const Houses& all = houses();
  rules.declare(all.area(), 1, all.side(), all.count() + clue_count());
  for (int cell = 0; cell < all.area(); ++cell) {
    const int digit = givens()[cell];
    if (digit == 0) continue;
    rules.add(Given{cell, digit},
              [&] { return cat(all.name_of_cell(cell), " must keep its given ", digit); });
  }
  for (int house = 0; house < all.count(); ++house) {
    const auto cells = all.cells(house);
    rules.add(Distinct{{cells.begin(), cells.end()}},
              [&] { return cat(all.name(house), " must not repeat a digit"); });
  }
}

std::vector<int> LatinPuzzle::place_of(int variable) const {
  return {size().cell(variable).row, size().cell(variable).col};
}

NumberGrid LatinPuzzle::answer_grid(const Solution& solution) const {
  NumberGrid grid(size());
  std::ranges::transform(solution, grid.numbers.begin(), [](int value) { return value + 1; });
  return grid;
}

void LatinPuzzle::write_solution(JsonWriter& out, const Solution& solution) const {
  write_grid(out, solution, houses().side(), 1);
}

Solution LatinPuzzle::read_solution(const Json& answer) const {
  const std::vector<int> digits = json::grid(answer, "the answer", size(), -999, 999);
  Solution solution;
  for (int cell = 0; cell < houses().area(); ++cell) {
    if (digits[cell] < 1 || digits[cell] > houses().side()) {
      fail(houses().name_of_cell(cell), " must hold a digit from 1 to ", houses().side());
    }
    solution.push_back(digits[cell] - 1);
  }
  return solution;
}

int LatinPuzzle::clue_count() const {
  return houses().area() - static_cast<int>(std::count(givens().begin(), givens().end(), 0));
}

void LatinPuzzle::write_givens(JsonWriter& out) const {
  json::write_key(out, "givens");
  write_grid(out, givens(), houses().side(), 0);
}

Givens LatinPuzzle::without_given(int clue) const {
  Givens fewer = givens();
  for (uint8_t& digit : fewer) {
    if (digit != 0 && clue-- == 0) digit = 0;
  }
  return fewer;
}

Givens read_givens(const Json& record, int side) {
  const std::vector<int> digits =
      json::grid(json::field(record, "givens"), "givens", {side, side}, 0, side);
  return {digits.begin(), digits.end()};
}

void check_givens(const Givens& givens, int side) {
  if (side < 1 || side > kMaxSide)
    fail("a side of ", side, " is outside the limits of 1 to ", kMaxSide);
  if (std::ssize(givens) != side * side)
    fail(givens.size(), " cells do not make a grid of side ", side);
  const auto highest = std::max_element(givens.begin(), givens.end());
  if (*highest <= side) return;
  fail(cell_name(Size{side, side}.cell(static_cast<int>(highest - givens.begin()))), " holds ",
       int{*highest}, ", but the digits end at ", side);
}

}  // namespace gridsmith::internal::latin
