#include <cmath>
#include <string>

#include "latin/puzzle.h"

namespace gridsmith::internal::latin {
namespace {

/// Draws on another canvas, moved right and down alike.
class Shifted final : public Canvas {
 public:
  Shifted(Canvas& canvas, double shift) : canvas_(canvas), shift_(shift) {}

  void line(std::span<const Point> points, Stroke stroke, Ink ink) override {
    canvas_.line(moved(points), stroke, ink);
  }
  void outline(std::span<const Point> points, Stroke stroke, Ink ink) override {
    canvas_.outline(moved(points), stroke, ink);
  }
  void fill(std::span<const Point> points, Ink ink) override { canvas_.fill(moved(points), ink); }
  void circle(Point centre, double radius, Stroke stroke, Ink inside) override {
    canvas_.circle(moved(centre), radius, stroke, inside);
  }
  void text(std::string_view text, Point centre, double size, Type type) override {
    canvas_.text(text, moved(centre), size, type);
  }

 private:
  Point moved(Point point) const { return {point.x + shift_, point.y + shift_}; }
  std::vector<Point> moved(std::span<const Point> points) const {
    std::vector<Point> all;
    for (const Point point : points) all.push_back(moved(point));
    return all;
  }

  Canvas& canvas_;
  double shift_;
};

/// Candidates keep fixed places, as on a keypad, so that a digit can be followed across cells.
void draw_candidates(Mask open, int side, Point corner, const Spacing& spacing, Canvas& canvas) {
  const double inset = 0.06 + spacing.inset;
  const double top = std::max(inset, spacing.headroom);
  const int across = static_cast<int>(std::ceil(std::sqrt(side)));
  const int down = (side + across - 1) / across;
  const double width = (1 - 2 * inset) / across;
  const double height = (1 - inset - top) / down;
  const double size = std::min({0.32, width * (side > 9 ? 0.78 : 0.92), 1.15 * height});
  for (const int value : Bits(open)) {
    const int row = value / across;
    const int col = value % across;
    const Point centre = {corner.x + inset + (col + 0.5) * width,
                          corner.y + top + (row + 0.5) * height};
    canvas.text(std::to_string(value + 1), centre, size, Type::kCandidate);
  }
}

void draw_digit(int digit, int side, Point corner, const Spacing& spacing, Type type,
                Canvas& canvas) {
  const double size = side > 9 || spacing.headroom > 0 ? 0.58 : 0.64;
  canvas.text(std::to_string(digit), {corner.x + 0.5, corner.y + 0.5 + spacing.headroom / 3}, size,
              type);
}

/// The cells of the regions that are not blocks.
CellSet shaded_cells(const Houses& houses) {
  CellSet shaded;
  const int first = houses.line_count() + (houses.blocks().empty() ? 0 : houses.side());
  for (int house = first; house < houses.count(); ++house) shaded |= houses.cell_set(house);
  return shaded;
}

/// All that is inside the cells: shading, highlights, givens, answers and candidates.
void draw_cells(const Grid& grid, const Spacing& spacing, Canvas& canvas, const View& view) {
  const int side = grid.houses->side();
  const auto corner_of = [&](int index) {
    const Cell cell = grid.houses->size().cell(index);
    return Point{cell.col * spacing.pitch, cell.row * spacing.pitch};
  };
  const CellSet shaded = shaded_cells(*grid.houses);
  shaded.for_each([&](int cell) { canvas.fill(cell_square(corner_of(cell)), Ink::kBlock); });
  for (const int cell : view.used) canvas.fill(cell_square(corner_of(cell)), Ink::kUsed);
  for (const int cell : view.targets) canvas.fill(cell_square(corner_of(cell)), Ink::kTarget);

  // Two greys could not be told apart, so beside shaded regions only its weight marks a given.
  const bool shades_givens =
      view.domains != nullptr && view.targets.empty() && is_solved(*view.domains) && shaded.empty();
  for (int cell = 0; cell < side * side; ++cell) {
    const Point corner = corner_of(cell);
    if (grid.givens[cell] != 0) {
      if (shades_givens) canvas.fill(cell_square(corner), Ink::kGiven);
      draw_digit(grid.givens[cell], side, corner, spacing, Type::kClue, canvas);
    } else if (view.domains != nullptr) {
      const Mask open = (*view.domains)[cell];
      if (view.entered[cell]) {
        draw_digit(lowest_bit(open) + 1, side, corner, spacing, Type::kAnswer, canvas);
      } else {
        draw_candidates(open, side, corner, spacing, canvas);
      }
    }
  }
}

Point on_line(int line, bool across, double along) {
  return across ? Point{along, 1.0 * line} : Point{1.0 * line, along};
}

Spacing spacing_of(const Grid& grid, bool is_key = false) {
  const Spacing spacing = grid.family ? grid.family->spacing() : Spacing();
  return is_key ? Spacing{.margin = spacing.margin} : spacing;
}

}  // namespace

void draw_walls(std::span<const uint8_t> parts, int side, Canvas& canvas) {
  for (int line = 1; line < side; ++line) {
    for (const bool across : {true, false}) {
      const auto is_wall = [&](int place) {
        const int cell = across ? line * side + place : place * side + line;
        return place < side && parts[cell] != parts[cell - (across ? side : 1)];
      };
      for (int first = 0, end = 0; first < side; first = ++end) {
        while (is_wall(end)) ++end;
        if (end == first) continue;
        canvas.line(std::array{on_line(line, across, first), on_line(line, across, end)},
                    Stroke::kBold, Ink::kBlack);
      }
    }
  }
}

Point drawn_centre(const Grid& grid, Cell cell) {
  const Spacing spacing = spacing_of(grid);
  return {spacing.margin + cell.col * spacing.pitch + 0.5,
          spacing.margin + cell.row * spacing.pitch + 0.5};
}

Point drawing_extent(const Grid& grid, bool is_key) {
  const Spacing spacing = spacing_of(grid, is_key);
  const double length = (grid.houses->side() - 1) * spacing.pitch + 1 + 2 * spacing.margin;
  return {length, length};
}

void draw_value(const Grid& grid, int cell, int value, bool in_pencil, Canvas& canvas) {
  const int side = grid.houses->side();
  const Point centre = drawn_centre(grid, grid.houses->size().cell(cell));
  const Point corner = {centre.x - 0.5, centre.y - 0.5};
  in_pencil ? draw_candidates(bit(value), side, corner, spacing_of(grid), canvas)
            : draw_digit(value + 1, side, corner, spacing_of(grid), Type::kAnswer, canvas);
}

void draw_grid(const Grid& grid, Canvas& page, const View& view) {
  const Houses& houses = *grid.houses;
  const Spacing spacing = spacing_of(grid, view.is_key);
  // Thin lines recede where cages or winding regions must stand out from them.
  const bool winds =
      spacing_of(grid).headroom > 0 || (!houses.blocks().empty() && houses.box().area() == 0);
  Shifted canvas(page, spacing.margin);
  draw_cells(grid, spacing, canvas, view);
  if (const double pitch = spacing.pitch; pitch > 1) {
    for (int index = 0; index < houses.area(); ++index) {
      const Cell cell = houses.size().cell(index);
      canvas.outline(cell_square({cell.col * pitch, cell.row * pitch}), Stroke::kThin, Ink::kBlack);
    }
  } else {
    const double end = houses.side();
    for (int line = 1; line < houses.side(); ++line) {
      for (const bool across : {true, false}) {
        canvas.line(std::array{on_line(line, across, 0), on_line(line, across, end)}, Stroke::kThin,
                    winds ? Ink::kFaint : Ink::kBlack);
      }
    }
    if (!houses.blocks().empty()) draw_walls(houses.blocks(), houses.side(), canvas);
    canvas.outline(std::array{Point{0, 0}, Point{end, 0}, Point{end, end}, Point{0, end}},
                   Stroke::kBold, Ink::kBlack);
  }
  if (grid.family) view.is_key ? grid.family->draw_in_key(canvas) : grid.family->draw(canvas);
}

}  // namespace gridsmith::internal::latin
