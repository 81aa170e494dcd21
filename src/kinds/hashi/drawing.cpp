#include <cmath>

#include "core/text.h"
#include "kinds/hashi/puzzle.h"

namespace gridsmith::internal::hashi {
namespace {

// In cells.
constexpr double kRadius = 0.47;
/// Leaves room to see the bridges between islands that touch.
constexpr double kCrowdedRadius = 0.36;
constexpr double kTypePerRadius = 1.5;
constexpr double kDoubleOffset = 0.13;
constexpr double kBandHalfWidth = 0.3;
/// A cross that rules out a pair stands clear of its island, and of any bridge across it.
constexpr double kCrossDistance = 0.68;
constexpr double kCrossHalfWidth = 0.08;

Point centre_of(Cell cell) { return {cell.col + 0.5, cell.row + 0.5}; }

/// The line between a pair's islands, moved sideways by `offset`.
std::array<Point, 2> track(const Grid& grid, int pair, double offset) {
  const Point from = centre_of(grid.cell(grid.network.ends(pair)[0]));
  const Point to = centre_of(grid.cell(grid.network.ends(pair)[1]));
  const Point shift = from.y == to.y ? Point{0, offset} : Point{offset, 0};
  return {{{from.x + shift.x, from.y + shift.y}, {to.x + shift.x, to.y + shift.y}}};
}

/// Lines through the cells' centres, which show the eye what faces what.
void draw_guides(Size size, Canvas& canvas) {
  const auto guide = [&](Cell from, Cell to) {
    canvas.line(std::array{centre_of(from), centre_of(to)}, Stroke::kThin, Ink::kFaint);
  };
  for (int row = 0; row < size.rows; ++row) guide({row, 0}, {row, size.cols - 1});
  for (int col = 0; col < size.cols; ++col) guide({0, col}, {size.rows - 1, col});
}

void draw_bands(const Grid& grid, std::span<const int> pairs, Ink ink, Canvas& canvas) {
  for (const int pair : pairs) {
    const auto near = track(grid, pair, -kBandHalfWidth);
    const auto far = track(grid, pair, kBandHalfWidth);
    canvas.fill(std::array{near[0], near[1], far[1], far[0]}, ink);
  }
}

/// One of the `lines` bridges that lie side by side.
void draw_bridge(const Grid& grid, int pair, int line, int lines, bool sure, Canvas& canvas) {
  canvas.line(track(grid, pair, (2 * line + 1 - lines) * kDoubleOffset),
              sure ? Stroke::kMedium : Stroke::kThin, sure ? Ink::kBlack : Ink::kFaint);
}

/// Draws either the sure bridges or the possible ones.
void draw_bridges(const Grid& grid, const Domains& domains, bool sure, Canvas& canvas) {
  for (int pair = 0; pair < grid.network.pair_count(); ++pair) {
    const int lines = most(domains[pair]);
    for (int line = 0; line < lines; ++line) {
      if ((line < fewest(domains[pair])) == sure)
        draw_bridge(grid, pair, line, lines, sure, canvas);
    }
  }
}

void draw_crosses(const Grid& grid, int pair, Canvas& canvas) {
  const auto [from, to] = track(grid, pair, 0);
  const double share = std::min(0.5, kCrossDistance / std::hypot(to.x - from.x, to.y - from.y));
  for (const double along : {share, 1 - share}) {
    const double x = std::lerp(from.x, to.x, along);
    const double y = std::lerp(from.y, to.y, along);
    for (const double rise : {kCrossHalfWidth, -kCrossHalfWidth}) {
      canvas.line(
          std::array{Point{x - kCrossHalfWidth, y - rise}, Point{x + kCrossHalfWidth, y + rise}},
          Stroke::kThin, Ink::kBlack);
    }
  }
}

void draw_islands(const Grid& grid, Canvas& canvas) {
  const double radius = grid.touching_pair() ? kCrowdedRadius : kRadius;
  for (const Island& island : grid.clues.islands) {
    canvas.circle(centre_of(island.cell), radius, Stroke::kMedium, Ink::kPaper);
    if (island.number == kUnnumbered) continue;
    canvas.text(cat(island.number), centre_of(island.cell), kTypePerRadius * radius, Type::kClue);
  }
}

}  // namespace

void draw(const Grid& grid, Canvas& canvas, const View& view) {
  draw_bands(grid, view.used, Ink::kUsed, canvas);
  draw_bands(grid, view.targets, Ink::kTarget, canvas);
  if (view.domains == nullptr) {
    draw_guides(grid.clues.size, canvas);
  } else {
    draw_bridges(grid, *view.domains, false, canvas);
    draw_bridges(grid, *view.domains, true, canvas);
  }
  draw_islands(grid, canvas);
}

Controls HashiPuzzle::controls() const {
  return {.keys = {{"One bridge", 1, kSomeBridge}, {"Two bridges", 2}, {"No bridge", 0}},
          .cycles = true,
          .untouched = 0};
}

void HashiPuzzle::draw_area(Canvas& canvas, int pair, Ink ink) const {
  draw_bands(grid_, std::array{pair}, ink, canvas);
}

void HashiPuzzle::draw_key(Canvas& canvas, int pair, int key, bool /*in_pencil*/) const {
  const int lines = controls().keys[key].value;
  for (int line = 0; line < lines; ++line) draw_bridge(grid_, pair, line, lines, true, canvas);
  if (lines == 0) draw_crosses(grid_, pair, canvas);
}

}  // namespace gridsmith::internal::hashi
