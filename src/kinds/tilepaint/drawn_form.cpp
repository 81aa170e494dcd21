#include <algorithm>
#include <map>

#include <absl/strings/str_format.h>

#include "kinds/tilepaint/forms.h"
#include "kinds/tilepaint/puzzle.h"
#include "kinds/tilepaint/typed.h"

namespace gridsmith::internal::tilepaint {
namespace {

/// A to W: people write X in a cell to paint it or to cross it out.
constexpr int kMarkLetters = 23;

/// Three characters at most, for the numbers that Tiling::split_marks can give.
std::string mark_letters(int mark) {
  std::string letters;
  for (; mark > 0; mark = (mark - 1) / kMarkLetters)
    letters.insert(0, 1, 'A' + (mark - 1) % kMarkLetters);
  return letters;
}

std::string drawn_sum(LineSum sum) { return absl::StrFormat("%3s", sum ? cat(*sum) : "?"); }

/// The line above `row`, which may be one past the last.
std::string walls_above(const Tiling& tiling, int row) {
  const Size size = tiling.size();
  std::string line = "    +";
  for (int col = 0; col < size.cols; ++col) {
    const int cell = size.index({row, col});
    const bool wall =
        row == 0 || row == size.rows || tiling.tile_at(cell) != tiling.tile_at(cell - size.cols);
    line += wall ? "---+" : "   +";
  }
  return line + '\n';
}

bool is_wall_line(const Line* line) {
  return line != nullptr && trimmed(line->text).starts_with('+');
}

bool is_cell_line(const Line* line) {
  return line != nullptr && !is_wall_line(line) && line->text.find('|') != std::string::npos;
}

/// A drawing's lines from its top border down. Each is read from its first `+` or `|`, so the
/// row sums need not be padded.
class Drawing {
 public:
  explicit Drawing(std::span<const Line> lines) : lines_(lines) {
    const std::string_view border = from_edge(0);
    for (size_t at = 0; at < border.size(); ++at) {
      if (border[at] == '+') corners_.push_back(at);
    }
    if (corners_.size() < 2) fail_at(lines[0], "the top border needs a + at every corner");
    if (lines.size() % 2 == 0) fail_at(lines.back(), "the grid has no bottom border");
    check_typed_size(lines[0], size());
    for (int index = 0; index < std::ssize(lines); ++index) check_alignment(index);
    if (from_edge(2 * size().rows) != border) {
      fail_at(lines.back(), "the grid ends here without a whole bottom border");
    }
  }

  Size size() const {
    return {static_cast<int>(lines_.size() / 2), static_cast<int>(corners_.size()) - 1};
  }

  LineSum row_sum(int row) const {
    const Line& line = lines_[2 * row + 1];
    const std::string word(trimmed(std::string_view(line.text).substr(0, line.text.find('|'))));
    return word.empty() ? std::nullopt : read_sum_word(line, word);
  }

  std::vector<int> tiles() const {
    std::vector<int> tiles = regions(size(), [&](int a, int b) { return !wall_between(a, b); });
    // Cells that hold the same mark are one tile, even where it is in pieces.
    std::map<std::string_view, int> by_mark;
    for (int cell = 0; cell < size().area(); ++cell) {
      const auto [row, col] = size().cell(cell);
      const std::string_view inside = trimmed(between(2 * row + 1, col));
      if (inside.empty() || inside[0] < 'A' || inside[0] >= 'A' + kMarkLetters) continue;
      const int piece = tiles[cell];
      const int tile = by_mark.try_emplace(inside, piece).first->second;
      if (piece != tile) std::replace(tiles.begin(), tiles.end(), piece, tile);
    }
    return tiles;
  }

 private:
  std::string_view from_edge(int index) const {
    const std::string_view text = lines_[index].text;
    return trimmed(text.substr(text.find(index % 2 == 0 ? '+' : '|')));
  }

  std::string_view between(int index, int col) const {
    return from_edge(index).substr(corners_[col] + 1, corners_[col + 1] - corners_[col] - 1);
  }

  void check_alignment(int index) const {
    const std::string_view text = from_edge(index);
    bool aligned = text.size() == corners_.back() + 1;
    for (int col = 0; aligned && col < size().cols; ++col) {
      aligned = between(index, col).find_first_of("+|\t") == std::string_view::npos;
    }
    if (!aligned) fail_at(lines_[index], "the walls here are not in line with the top border");
  }

  bool wall_between(int earlier, int later) const {
    const auto [row, col] = size().cell(later);
    if (later - earlier == size().cols) return !trimmed(between(2 * row, col)).empty();
    return from_edge(2 * row + 1)[corners_[col]] != ' ';
  }

  std::span<const Line> lines_;
  std::vector<size_t> corners_;
};

}  // namespace

std::string write_drawn(const Clues& clues, const Solution* solution) {
  const Tiling& tiling = clues.tiling;
  const Size size = tiling.size();
  const std::vector<int> marks = tiling.split_marks();
  std::string text = "   ";
  for (int col = 0; col < size.cols; ++col)
    text += cat(" ", drawn_sum(clues.sums[size.rows + col]));
  text += '\n';
  for (int row = 0; row < size.rows; ++row) {
    text += cat(walls_above(tiling, row), drawn_sum(clues.sums[row]), " ");
    for (int col = 0; col < size.cols; ++col) {
      const int cell = size.index({row, col});
      const int tile = tiling.tile_at(cell);
      const bool painted = solution != nullptr && (*solution)[tile] == 1;
      text += col == 0 || tile != tiling.tile_at(cell - 1) ? '|' : ' ';
      text += painted ? "###" : absl::StrFormat("%-3s", mark_letters(marks[tile]));
    }
    text += "|\n";
  }
  return text + walls_above(tiling, size.rows);
}

PuzzlePtr read_drawn(Lines& lines) {
  // A Sudoku may have a border too, but has no line of walls after its first row.
  if (!is_sum_line(*lines.peek()) || !is_wall_line(lines.peek(1)) || !is_cell_line(lines.peek(2)) ||
      !is_wall_line(lines.peek(3))) {
    return nullptr;
  }
  int count = 4;
  while (count % 2 == 0 ? is_cell_line(lines.peek(count)) : is_wall_line(lines.peek(count)))
    ++count;
  const std::vector<Line> taken = lines.take(count);

  const Drawing drawing({taken.begin() + 1, taken.end()});
  const Size size = drawing.size();
  const std::vector<std::string> header = words_of(taken[0].text);
  if (std::ssize(header) != size.cols) {
    fail_at(taken[0], counted(std::ssize(header), "sum"), " above ", counted(size.cols, "column"),
            ": write ? for a hidden sum");
  }
  Clues clues = {Tiling(size, drawing.tiles()), {}};
  for (int row = 0; row < size.rows; ++row) clues.sums.push_back(drawing.row_sum(row));
  for (const std::string& word : header) clues.sums.push_back(read_sum_word(taken[0], word));
  return std::make_shared<TilePuzzle>(std::move(clues));
}

}  // namespace gridsmith::internal::tilepaint
