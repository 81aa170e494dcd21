#include "core/text.h"
#include "kinds/kakuro/puzzle.h"

namespace gridsmith::internal::kakuro {
namespace {

/// The largest type in which two digits clear both the diagonal and the square's edges.
constexpr double kSumSize = 0.42;
/// By direction, the centre of a sum within its square.
constexpr std::array<Point, 2> kSumCentres = {{{0.70, 0.26}, {0.30, 0.74}}};
constexpr double kAnswerSize = 0.66;
constexpr double kCandidateSize = 0.3;

Point within(Cell cell, Point offset) { return {cell.col + offset.x, cell.row + offset.y}; }

void shade(Canvas& canvas, Cell cell, Ink ink) { canvas.fill(cell_square(within(cell, {})), ink); }

void draw_blocks(const Clues& clues, Canvas& canvas) {
  const std::vector<Square> squares = clues.squares();
  std::vector<bool> heads(squares.size());
  for (const Run& run : clues.runs) {
    if (run.length > 1 || run.has_sum()) heads[clues.size.index(clues.head(run))] = true;
  }
  for (int index = 0; index < clues.size.area(); ++index) {
    if (squares[index].white) continue;
    const Cell cell = clues.size.cell(index);
    shade(canvas, cell, Ink::kBlock);
    if (!heads[index]) continue;
    canvas.line(std::array{within(cell, {0, 0}), within(cell, {1, 1})}, Stroke::kThin, Ink::kBlack);
    for (const int direction : kDirections) {
      const int sum = squares[index].sums[direction];
      if (sum == kNoSum) continue;
      canvas.text(cat(sum), within(cell, kSumCentres[direction]), kSumSize, Type::kClue);
    }
  }
}

/// As on paper, a cell stays empty if it could be any digit that its runs lack.
bool is_unmarked(const Clues& clues, int cell, const View& view) {
  Mask digits = (*view.domains)[cell];
  for (const int run : clues.runs_of[cell]) {
    for (const int other : clues.runs[run].cells())
      digits |= view.entered[other] ? (*view.domains)[other] : 0;
  }
  return !view.entered[cell] && digits == kAllDigits;
}

void draw_lines(Size size, Canvas& canvas) {
  const double width = size.cols;
  const double height = size.rows;
  for (int row = 1; row < size.rows; ++row) {
    const double y = row;
    canvas.line(std::array<Point, 2>{{{0, y}, {width, y}}}, Stroke::kThin, Ink::kBlack);
  }
  for (int col = 1; col < size.cols; ++col) {
    const double x = col;
    canvas.line(std::array<Point, 2>{{{x, 0}, {x, height}}}, Stroke::kThin, Ink::kBlack);
  }
  canvas.outline(std::array<Point, 4>{{{0, 0}, {width, 0}, {width, height}, {0, height}}},
                 Stroke::kBold, Ink::kBlack);
}

}  // namespace

void draw_digits(Canvas& canvas, Cell cell, Mask digits, bool entered) {
  if (entered) {
    canvas.text(cat(lowest_bit(digits) + 1), within(cell, {0.5, 0.5}), kAnswerSize, Type::kAnswer);
  } else {
    for (const int value : Bits(digits)) {
      const Cell place = Size{3, 3}.cell(value);
      canvas.text(cat(value + 1), within(cell, {0.2 + 0.3 * place.col, 0.2 + 0.3 * place.row}),
                  kCandidateSize, Type::kCandidate);
    }
  }
}

void draw(const Clues& clues, Canvas& canvas, const View& view) {
  for (const int cell : view.used) shade(canvas, clues.cells[cell], Ink::kUsed);
  for (const int cell : view.targets) shade(canvas, clues.cells[cell], Ink::kTarget);
  draw_blocks(clues, canvas);
  if (view.domains != nullptr) {
    for (int cell = 0; cell < clues.cell_count(); ++cell) {
      if (is_unmarked(clues, cell, view)) continue;
      draw_digits(canvas, clues.cells[cell], (*view.domains)[cell], view.entered[cell]);
    }
  }
  draw_lines(clues.size, canvas);
}

}  // namespace gridsmith::internal::kakuro
