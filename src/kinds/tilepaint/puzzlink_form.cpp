#include <algorithm>

#include <absl/strings/str_format.h>

#include "kinds/tilepaint/forms.h"
#include "kinds/tilepaint/puzzle.h"
#include "notation/puzzlink.h"

namespace gridsmith::internal::tilepaint {
namespace {

constexpr std::string_view kUrlDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr int kWallsPerDigit = 5;
/// The digit `g` is a run of one plain cell, and `z` one of twenty.
constexpr int kRunBase = 15;
constexpr int kLongestRun = 20;

/// The cells that have a neighbour on `side`: one for each wall that a URL lists.
std::vector<int> cells_with_neighbour(Size size, Cell side) {
  std::vector<int> cells;
  for (int cell = 0; cell < size.area(); ++cell) {
    if (beside(size, cell, side) >= 0) cells.push_back(cell);
  }
  return cells;
}

/// Reads the parts of a URL's body in turn.
class BodyReader {
 public:
  explicit BodyReader(const puzzlink::Url& url) : size_(url.size), rest_(url.body) {}

  /// For each cell, whether it has a wall on `side`.
  std::vector<bool> walls(Cell side) {
    std::vector<bool> walls(size_.area());
    int bits = 0;
    int left = 0;
    for (const int cell : cells_with_neighbour(size_, side)) {
      if (left == 0) {
        bits = digit(32, "walls");
        left = kWallsPerDigit;
      }
      walls[cell] = has(bits, --left);
    }
    return walls;
  }

  void plain_cells() {
    int cell = 0;
    while (cell < size_.area()) {
      const bool is_clue = rest_.find_first_of("0123456789abcdef.-+=") == 0;
      if (is_clue) {
        fail("clue cells inside the grid are not supported, and this Tile Paint has one at ",
             cell_name(size_.cell(cell)));
      }
      cell += digit(36, "cells") - kRunBase;
    }
    if (cell > size_.area()) fail("the URL has more cells than a ", size_name(size_), " grid");
  }

  std::vector<LineSum> sums(int count) {
    std::vector<LineSum> sums(count);
    for (LineSum& sum : sums) {
      if (skip('.')) continue;
      const int high = skip('-') ? digit(16, "sums") : 0;
      sum = 16 * high + digit(16, "sums");
    }
    return sums;
  }

  void finish() const {
    if (!rest_.empty()) fail("the URL goes on after its last sum");
  }

 private:
  bool skip(char sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  int digit(size_t base, std::string_view part) {
    if (rest_.empty()) fail("the URL is cut short in its ", part);
    const size_t value = kUrlDigits.find(rest_.front());
    if (value >= base) fail("the URL has '", rest_.front(), "' among its ", part);
    rest_.remove_prefix(1);
    return static_cast<int>(value);
  }

  Size size_;
  std::string_view rest_;
};

constexpr Cell kRightSide = {0, 1};
constexpr Cell kLowerSide = {1, 0};

Clues url_clues(const puzzlink::Url& url) {
  const Size size = url.size;
  if (url.body.empty()) {
    return {Tiling(size, std::vector<int>(size.area())),
            std::vector<LineSum>(size.rows + size.cols)};
  }
  BodyReader body(url);
  const std::vector<bool> right = body.walls(kRightSide);
  const std::vector<bool> lower = body.walls(kLowerSide);
  body.plain_cells();
  const std::vector<LineSum> col_sums = body.sums(size.cols);
  std::vector<LineSum> sums = body.sums(size.rows);
  body.finish();
  sums.insert(sums.end(), col_sums.begin(), col_sums.end());
  const auto joined = [&](int a, int b) { return b - a == size.cols ? !lower[a] : !right[a]; };
  return {Tiling(size, regions(size, joined)), std::move(sums)};
}

std::string url_walls(const Tiling& tiling, Cell side) {
  const std::vector<int> cells = cells_with_neighbour(tiling.size(), side);
  std::string digits;
  for (size_t first = 0; first < cells.size(); first += kWallsPerDigit) {
    int bits = 0;
    for (size_t i = first; i < first + kWallsPerDigit; ++i) {
      const bool wall =
          i < cells.size() &&
          tiling.tile_at(cells[i]) != tiling.tile_at(beside(tiling.size(), cells[i], side));
      bits = 2 * bits + (wall ? 1 : 0);
    }
    digits += kUrlDigits[bits];
  }
  return digits;
}

std::string url_sums(std::span<const LineSum> sums) {
  std::string text;
  for (const LineSum sum : sums) {
    text += sum ? absl::StrFormat("%s%x", *sum < 16 ? "" : "-", *sum) : ".";
  }
  return text;
}

}  // namespace

PuzzlePtr read_puzzlink(Lines& lines) {
  const auto url = puzzlink::take_url(lines, {"tilepaint"}, kMaxSide);
  return url ? std::make_shared<TilePuzzle>(url_clues(*url)) : nullptr;
}

std::string write_puzzlink(const Puzzle& puzzle, std::vector<std::string>& warnings) {
  const Clues& clues = static_cast<const TilePuzzle&>(puzzle).clues();
  const Size size = puzzle.size();
  const std::vector<int> marks = clues.tiling.split_marks();
  if (const auto split = std::find(marks.begin(), marks.end(), 1); split != marks.end()) {
    fail(puzzle.logic().name(static_cast<int>(split - marks.begin())),
         " is in several pieces, which a puzz.link URL cannot hold");
  }
  const auto col_sums = std::span(clues.sums).last(size.cols);
  if (std::any_of(col_sums.begin(), col_sums.end(), [](LineSum sum) { return sum >= 16; })) {
    warnings.emplace_back("puzz.link misreads a column sum of 16 or more, and this puzzle has one");
  }

  std::string body = url_walls(clues.tiling, kRightSide) + url_walls(clues.tiling, kLowerSide);
  for (int left = size.area(); left > 0; left -= kLongestRun) {
    body += kUrlDigits[kRunBase + std::min(left, kLongestRun)];
  }
  body += url_sums(col_sums) + url_sums(std::span(clues.sums).first(size.rows));
  return puzzlink::write_url("tilepaint", {size, body});
}

}  // namespace gridsmith::internal::tilepaint
