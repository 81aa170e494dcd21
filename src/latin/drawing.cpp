#include <cmath>
#include <string>

#include "latin/puzzle.h"

namespace gridsmith::internal::latin {
namespace {

/// Candidates keep fixed places, as on a keypad, so that a digit can be followed across cells.
void draw_candidates(Mask open, int side, Point corner, Canvas& canvas) {
  constexpr double kInset = 0.06;
  const int across = static_cast<int>(std::ceil(std::sqrt(side)));
  const int down = (side + across - 1) / across;
  const double width = (1 - 2 * kInset) / across;
  const double height = (1 - 2 * kInset) / down;
  const double size = std::min(0.32, width * (side > 9 ? 0.78 : 0.92));
  for (const int value : Bits(open)) {
    const int row = value / across;
    const int col = value % across;
    const Point centre = {corner.x + kInset + (col + 0.5) * width,
                          corner.y + kInset + (row + 0.5) * height};
    canvas.text(std::to_string(value + 1), centre, size, Type::kCandidate);
  }
}

std::array<Point, 4> cell_square(Point corner) {
  const auto [x, y] = corner;
  return {{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
}

/// All that is inside the cells: highlights, givens, answers and candidates.
void draw_cells(const Givens& givens, int side, double pitch, Canvas& canvas, const View& view) {
  const auto corner_of = [&](int index) {
    const Cell cell = Size{side, side}.cell(index);
    return Point{cell.col * pitch, cell.row * pitch};
  };
  for (const int cell : view.used) canvas.fill(cell_square(corner_of(cell)), Ink::kUsed);
  for (const int cell : view.targets) canvas.fill(cell_square(corner_of(cell)), Ink::kTarget);

  const bool is_answer =
      view.domains != nullptr && view.targets.empty() && is_solved(*view.domains);
  const double size = side > 9 ? 0.58 : 0.64;
  for (int cell = 0; cell < side * side; ++cell) {
    const Point corner = corner_of(cell);
    const Point centre = {corner.x + 0.5, corner.y + 0.5};
    if (givens[cell] != 0) {
      if (is_answer) canvas.fill(cell_square(corner), Ink::kGiven);
      canvas.text(std::to_string(givens[cell]), centre, size, Type::kClue);
    } else if (view.domains != nullptr) {
      const Mask open = (*view.domains)[cell];
      if (view.entered[cell]) {
        canvas.text(std::to_string(lowest_bit(open) + 1), centre, size, Type::kAnswer);
      } else {
        draw_candidates(open, side, corner, canvas);
      }
    }
  }
}

/// The line above a row or left of a column, bold where it parts two blocks.
void draw_line(const Houses& houses, int line, bool across, Canvas& canvas) {
  const auto stroke_at = [&](int place) {
    const int cell = houses.size().index(across ? Cell{line, place} : Cell{place, line});
    const auto blocks = houses.blocks();
    const bool parts =
        !blocks.empty() && blocks[cell] != blocks[cell - (across ? houses.side() : 1)];
    return parts ? Stroke::kBold : Stroke::kThin;
  };
  const auto point = [&](double along) {
    return across ? Point{along, 1.0 * line} : Point{1.0 * line, along};
  };
  for (int first = 0, end = 1; end <= houses.side(); ++end) {
    if (end < houses.side() && stroke_at(end) == stroke_at(first)) continue;
    canvas.line(std::array{point(first), point(end)}, stroke_at(first), Ink::kBlack);
    first = end;
  }
}

double pitch_of(const Grid& grid) { return grid.family ? grid.family->pitch() : 1; }

}  // namespace

Point drawing_extent(const Grid& grid) {
  const double length = grid.houses->side() * pitch_of(grid) - (pitch_of(grid) - 1);
  return {length, length};
}

void draw_grid(const Grid& grid, Canvas& canvas, const View& view) {
  const Houses& houses = *grid.houses;
  const double pitch = pitch_of(grid);
  draw_cells(grid.givens, houses.side(), pitch, canvas, view);
  if (pitch > 1) {
    for (int index = 0; index < houses.area(); ++index) {
      const Cell cell = houses.size().cell(index);
      canvas.outline(cell_square({cell.col * pitch, cell.row * pitch}), Stroke::kThin, Ink::kBlack);
    }
  } else {
    for (int line = 1; line < houses.side(); ++line) {
      for (const bool across : {true, false}) draw_line(houses, line, across, canvas);
    }
    const double end = houses.side();
    canvas.outline(std::array{Point{0, 0}, Point{end, 0}, Point{end, end}, Point{0, end}},
                   Stroke::kBold, Ink::kBlack);
  }
  if (grid.family) grid.family->draw(canvas);
}

}  // namespace gridsmith::internal::latin
