#include "kinds/hashi/drawing.h"

#include "core/text.h"

namespace gridsmith::internal::hashi {
namespace {

// In cells.
constexpr double kRadius = 0.47;
/// Leaves room to see the bridges between islands that touch.
constexpr double kCrowdedRadius = 0.36;
constexpr double kTypePerRadius = 1.5;
constexpr double kDoubleOffset = 0.13;
constexpr double kBandHalfWidth = 0.3;

Point centre_of(Cell cell) { return {cell.col + 0.5, cell.row + 0.5}; }

/// The line between a pair's islands, moved sideways by `offset`.
std::array<Point, 2> track(const Chart& chart, int pair, double offset) {
  const Point from = centre_of(chart.cell(chart.network.ends(pair)[0]));
  const Point to = centre_of(chart.cell(chart.network.ends(pair)[1]));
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

void draw_bands(const Chart& chart, std::span<const int> pairs, Ink ink, Canvas& canvas) {
  for (const int pair : pairs) {
    const auto near = track(chart, pair, -kBandHalfWidth);
    const auto far = track(chart, pair, kBandHalfWidth);
    canvas.fill(std::array{near[0], near[1], far[1], far[0]}, ink);
  }
}

/// Draws either the sure bridges or the possible ones.
void draw_bridges(const Chart& chart, const Domains& domains, bool sure, Canvas& canvas) {
  for (int pair = 0; pair < chart.network.pair_count(); ++pair) {
    const int lines = most(domains[pair]);
    for (int line = 0; line < lines; ++line) {
      if ((line < fewest(domains[pair])) != sure) continue;
      canvas.line(track(chart, pair, (2 * line + 1 - lines) * kDoubleOffset),
                  sure ? Stroke::kMedium : Stroke::kThin, sure ? Ink::kBlack : Ink::kFaint);
    }
  }
}

void draw_islands(const Chart& chart, Canvas& canvas) {
  const double radius = chart.touching_pair() ? kCrowdedRadius : kRadius;
  for (const Island& island : chart.clues.islands) {
    canvas.circle(centre_of(island.cell), radius, Stroke::kMedium, Ink::kPaper);
    if (island.number == kUnnumbered) continue;
    canvas.text(cat(island.number), centre_of(island.cell), kTypePerRadius * radius, Type::kClue);
  }
}

}  // namespace

void draw(const Chart& chart, Canvas& canvas, const View& view) {
  draw_bands(chart, view.used, Ink::kUsed, canvas);
  draw_bands(chart, view.targets, Ink::kTarget, canvas);
  if (view.domains == nullptr) {
    draw_guides(chart.clues.size, canvas);
  } else {
    draw_bridges(chart, *view.domains, false, canvas);
    draw_bridges(chart, *view.domains, true, canvas);
  }
  draw_islands(chart, canvas);
}

}  // namespace gridsmith::internal::hashi
