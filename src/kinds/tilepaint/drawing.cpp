#include <algorithm>

#include "core/text.h"
#include "kinds/tilepaint/puzzle.h"

namespace gridsmith::internal::tilepaint {
namespace {

/// The band above and to the left of the grid, which holds the sums.
constexpr double kSumBand = 1;
constexpr double kSumSize = 0.68;
/// Leaves a clear gap between neighbouring sums of two digits.
constexpr double kWideSumSize = 0.6;
/// Leaves the dot in a cell that is known to be blank.
constexpr double kDotInset = 0.43;

Point grid_point(double row, double col) { return {kSumBand + col, kSumBand + row}; }

/// `rows` by `cols` cells from `corner`, less `inset` all round.
std::array<Point, 4> block(Cell corner, int rows, int cols, double inset = 0) {
  const Point low = grid_point(corner.row + inset, corner.col + inset);
  const Point high = grid_point(corner.row + rows - inset, corner.col + cols - inset);
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

/// Calls `visit(first, end)` for each longest stretch of 0 .. count - 1 where `holds`.
template <class Holds, class Visit>
void for_each_stretch(int count, Holds holds, Visit visit) {
  for (int first = 0; first < count; ++first) {
    int end = first;
    while (end < count && holds(end)) ++end;
    if (end > first) visit(first, end);
    first = end;
  }
}

void fill_tiles(Canvas& canvas, const Tiling& tiling, std::span<const int> tiles, Ink ink) {
  std::vector<bool> chosen(tiling.tile_count());
  for (const int tile : tiles) chosen[tile] = true;
  for (int row = 0; row < tiling.size().rows; ++row) {
    for_each_stretch(
        tiling.size().cols,
        [&](int col) -> bool { return chosen[tiling.tile_at(tiling.cell_in(row, col))]; },
        [&](int first, int end) {
          canvas.fill(block({row, first}, 1, end - first), ink);
        });
  }
}

std::vector<int> tiles_that_are(Mask value, const View& view) {
  std::vector<int> tiles;
  for (int tile = 0; view.domains != nullptr && tile < std::ssize(*view.domains); ++tile) {
    if ((*view.domains)[tile] == value) tiles.push_back(tile);
  }
  return tiles;
}

/// A step shows its own tiles highlighted, with their paint as a square inside each cell. Cells
/// known to be blank get a dot, except in a plain solution, where they would blur the picture.
void draw_state(Canvas& canvas, const Tiling& tiling, const View& view) {
  fill_tiles(canvas, tiling, view.used, Ink::kUsed);
  fill_tiles(canvas, tiling, tiles_that_are(kPainted, view), Ink::kPaint);
  fill_tiles(canvas, tiling, view.targets, Ink::kTarget);
  if (view.domains == nullptr || (view.targets.empty() && is_solved(*view.domains))) return;
  for (int cell = 0; cell < tiling.size().area(); ++cell) {
    const int tile = tiling.tile_at(cell);
    const Cell place = tiling.size().cell(cell);
    const Mask state = (*view.domains)[tile];
    if (state == kBlank) {
      canvas.fill(block(place, 1, 1, kDotInset), Ink::kBlack);
    } else if (state == kPainted &&
               std::count(view.targets.begin(), view.targets.end(), tile) > 0) {
      canvas.fill(block(place, 1, 1, 0.2), Ink::kPaint);
    }
  }
}

/// The inner grid lines that are walls between tiles, or else those that are not.
void draw_edges(Canvas& canvas, const Tiling& tiling, bool walls) {
  for (int line = 1; line < tiling.line_count(); ++line) {
    if (line == tiling.size().rows) continue;
    const auto wanted = [&](int place) {
      return walls == (tiling.tile_at(tiling.cell_in(line - 1, place)) !=
                       tiling.tile_at(tiling.cell_in(line, place)));
    };
    const auto point = [&](int place) {
      return tiling.is_row(line) ? grid_point(line, place)
                                 : grid_point(place, line - tiling.size().rows);
    };
    for_each_stretch(tiling.length(line), wanted, [&](int first, int end) {
      canvas.line(std::array{point(first), point(end)}, walls ? Stroke::kBold : Stroke::kThin,
                  walls ? Ink::kBlack : Ink::kFaint);
    });
  }
}

void draw_numbers(Canvas& canvas, const Clues& clues) {
  const bool wide = *std::max_element(clues.sums.begin(), clues.sums.end()) >= 10;
  const Tiling& tiling = clues.tiling;
  for (int line = 0; line < tiling.line_count(); ++line) {
    if (!clues.sums[line]) continue;
    const Point centre = tiling.is_row(line)
                             ? grid_point(line + 0.5, -kSumBand / 2)
                             : grid_point(-kSumBand / 2, line - tiling.size().rows + 0.5);
    canvas.text(cat(*clues.sums[line]), centre, wide ? kWideSumSize : kSumSize, Type::kClue);
  }
  const std::vector<int> marks = tiling.split_marks();
  for (int cell = 0; cell < tiling.size().area(); ++cell) {
    const int mark = marks[tiling.tile_at(cell)];
    const auto [row, col] = tiling.size().cell(cell);
    if (mark != 0) canvas.text(cat(mark), grid_point(row + 0.5, col + 0.5), 0.5, Type::kCandidate);
  }
}

}  // namespace

Point TilePuzzle::extent() const { return grid_point(size().rows, size().cols); }

Point TilePuzzle::centre_of(Cell cell) const { return grid_point(cell.row + 0.5, cell.col + 0.5); }

void TilePuzzle::draw(Canvas& canvas, const View& view) const {
  draw_state(canvas, clues_.tiling, view);
  draw_edges(canvas, clues_.tiling, false);
  draw_edges(canvas, clues_.tiling, true);
  canvas.outline(block({0, 0}, size().rows, size().cols), Stroke::kBold, Ink::kBlack);
  draw_numbers(canvas, clues_);
}

Controls TilePuzzle::controls() const {
  return {.keys = {{"Paint", 1}, {"Blank", 0}}, .cycles = true, .untouched = 0};
}

void TilePuzzle::draw_area(Canvas& canvas, int tile, Ink ink) const {
  fill_tiles(canvas, clues_.tiling, std::array{tile}, ink);
}

void TilePuzzle::draw_key(Canvas& canvas, int tile, int key, bool /*in_pencil*/) const {
  if (controls().keys[key].allowed == kPainted) return draw_area(canvas, tile, Ink::kPaint);
  for (int cell = 0; cell < size().area(); ++cell) {
    if (clues_.tiling.tile_at(cell) == tile)
      canvas.fill(block(size().cell(cell), 1, 1, kDotInset), Ink::kBlack);
  }
}

}  // namespace gridsmith::internal::tilepaint
