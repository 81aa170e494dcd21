#include <cmath>

#include "kinds/killer/clues.h"

namespace gridsmith::internal::killer {
namespace {

constexpr double kInset = 0.105;
/// From one dash to the next, and the share of that which is inked.
constexpr double kPeriod = 0.17;
constexpr double kInked = 0.45;
/// Between a sum and the dashes.
constexpr double kClearance = 0.07;

/// Both ends are inked, so that corners are closed.
void draw_dashed(Point from, Cell direction, double length, Canvas& canvas) {
  const int gaps = std::max(0, static_cast<int>(std::lround(length / kPeriod - kInked)));
  const double period = length / (gaps + kInked);
  const auto at = [&](double periods) {
    return Point{from.x + periods * period * direction.col,
                 from.y + periods * period * direction.row};
  };
  for (int dash = 0; dash <= gaps; ++dash)
    canvas.line(std::array{at(dash), at(dash + kInked)}, Stroke::kThin, Ink::kBlack);
}

Cell stepped(Cell cell, Cell step, int times = 1) {
  return {cell.row + times * step.row, cell.col + times * step.col};
}

/// Those sides of the cage that face `out`.
void draw_sides(const cages::Cages& family, const cages::Cage& cage, Cell out, Canvas& canvas) {
  const Size size = family.houses().size();
  const auto is_in = [&](Cell cell) {
    return size.contains(cell) && std::ranges::count(cage.cells, size.index(cell)) > 0;
  };
  const std::string label = family.label(cage);
  const Cell along = {std::abs(out.col), std::abs(out.row)};
  const auto has_edge = [&](Cell cell) { return is_in(cell) && !is_in(stepped(cell, out)); };
  // A side runs on round an inner corner, and stops short of an outer one.
  const auto overhang = [&](Cell beyond) { return is_in(beyond) ? kInset : -kInset; };
  for (const int index : cage.cells) {
    const Cell first = size.cell(index);
    if (!has_edge(first) || has_edge(stepped(first, along, -1))) continue;
    int cells = 1;
    while (has_edge(stepped(first, along, cells))) ++cells;
    double start = -overhang(stepped(first, along, -1));
    if (index == cage.first_cell() && out.row + out.col < 0 && !label.empty())
      start = kLabelInset + kClearance +
              (out.row < 0 ? cages::label_width(label) : 0.75 * cages::kLabelSize);
    const double aside = out.row + out.col < 0 ? kInset : 1 - kInset;
    draw_dashed({first.col + (along.col != 0 ? start : aside),
                 first.row + (along.row != 0 ? start : aside)},
                along, cells + overhang(stepped(first, along, cells)) - start, canvas);
  }
}

}  // namespace

void draw_dashes(const cages::Cages& family, const cages::Cage& cage, Canvas& canvas) {
  for (const Cell out : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}})
    draw_sides(family, cage, out, canvas);
}

}  // namespace gridsmith::internal::killer
