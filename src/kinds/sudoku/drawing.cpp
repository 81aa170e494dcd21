#include "kinds/sudoku/drawing.h"

#include "latin/drawing.h"

namespace gridsmith::internal::sudoku {

Point drawing_extent(const Clues& clues) {
  const double length = clues.side();
  return {length, length};
}

void draw_puzzle(const Clues& clues, Canvas& canvas, const View& view) {
  latin::draw_cells(clues.givens, clues.side(), 1, canvas, view);
  const double end = clues.side();
  for (int line = 1; line < clues.side(); ++line) {
    const double at = line;
    const auto stroke = [&](int period) {
      return line % period == 0 ? Stroke::kBold : Stroke::kThin;
    };
    canvas.line(std::array{Point{0, at}, Point{end, at}}, stroke(clues.box.rows), Ink::kBlack);
    canvas.line(std::array{Point{at, 0}, Point{at, end}}, stroke(clues.box.cols), Ink::kBlack);
  }
  const std::array frame = {Point{0, 0}, Point{end, 0}, Point{end, end}, Point{0, end}};
  canvas.outline(frame, Stroke::kBold, Ink::kBlack);
}

}  // namespace gridsmith::internal::sudoku
