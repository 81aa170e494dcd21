#include "kinds/futoshiki/drawing.h"

#include "latin/drawing.h"

namespace gridsmith::internal::futoshiki {
namespace {

/// The gap between boxes holds the signs, and keeps neighbouring digits from reading as one number.
constexpr double kBoxGap = 0.42;
constexpr double kBoxPitch = 1 + kBoxGap;

Point box_corner(const Clues& clues, int index) {
  const Cell cell = clues.size().cell(index);
  return {cell.col * kBoxPitch, cell.row * kBoxPitch};
}

/// A path and not a glyph, so that no font or writing direction can turn it round. Its tip points
/// at the smaller cell.
void draw_sign(const Clues& clues, Sign sign, Canvas& canvas) {
  constexpr double kHalfDepth = 0.1;
  constexpr double kHalfOpening = 0.19;
  const Point smaller = box_corner(clues, sign.smaller);
  const Point larger = box_corner(clues, sign.larger);
  const Point middle = {(smaller.x + larger.x + 1) / 2, (smaller.y + larger.y + 1) / 2};
  const Point rising = {(larger.x - smaller.x) / kBoxPitch, (larger.y - smaller.y) / kBoxPitch};
  const auto at = [&](double along, double aside) {
    return Point{middle.x + along * rising.x + aside * rising.y,
                 middle.y + along * rising.y + aside * rising.x};
  };
  const std::array chevron = {at(kHalfDepth, -kHalfOpening), at(-kHalfDepth, 0),
                              at(kHalfDepth, kHalfOpening)};
  canvas.line(chevron, Stroke::kMedium, Ink::kBlack);
}

}  // namespace

Point drawing_extent(const Clues& clues) {
  const double length = clues.side * kBoxPitch - kBoxGap;
  return {length, length};
}

void draw_puzzle(const Clues& clues, Canvas& canvas, const View& view) {
  latin::draw_cells(clues.givens, clues.side, kBoxPitch, canvas, view);
  for (int cell = 0; cell < clues.size().area(); ++cell) {
    canvas.outline(latin::cell_square(box_corner(clues, cell)), Stroke::kThin, Ink::kBlack);
  }
  for (const Sign sign : clues.signs) draw_sign(clues, sign, canvas);
}

}  // namespace gridsmith::internal::futoshiki
