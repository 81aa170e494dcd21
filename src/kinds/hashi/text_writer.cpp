#include "kinds/hashi/forms.h"

namespace gridsmith::internal::hashi {
namespace {

/// A grid of characters with a cell at every fourth column, and on every line or every other.
class Sheet {
 public:
  Sheet(Size size, int lines_per_row)
      : lines_per_row_(lines_per_row),
        lines_((size.rows - 1) * lines_per_row + 1, std::string(x({0, size.cols}) - 2, ' ')) {}

  void put(Cell cell, std::string_view mark) {
    lines_[y(cell)].replace(x(cell) - mark.size() / 2, mark.size(), mark);
  }

  void join(Cell from, Cell to, char mark) {
    for (int line = y(from); line <= y(to); ++line) {
      for (int column = x(from); column <= x(to); ++column) lines_[line][column] = mark;
    }
  }

  std::string text() const {
    std::string text;
    for (const std::string& line : lines_) {
      text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
  }

 private:
  static int x(Cell cell) { return 4 * cell.col + 1; }
  int y(Cell cell) const { return lines_per_row_ * cell.row; }

  int lines_per_row_;
  std::vector<std::string> lines_;
};

}  // namespace

std::string write_text(const Chart& chart, const Solution* solution) {
  const Size size = chart.clues.size;
  // A bridge between islands that touch needs a line of its own.
  Sheet sheet(size, solution != nullptr && chart.touching_pair() ? 2 : 1);
  for (int index = 0; index < size.area(); ++index) sheet.put(size.cell(index), ".");
  for (int pair = 0; solution != nullptr && pair < chart.network.pair_count(); ++pair) {
    if ((*solution)[pair] == 0) continue;
    const Cell from = chart.cell(chart.network.ends(pair)[0]);
    const Cell to = chart.cell(chart.network.ends(pair)[1]);
    const std::string_view marks = from.row == to.row ? "-=" : "|H";
    sheet.join(from, to, marks[(*solution)[pair] - 1]);
  }
  for (const Island& island : chart.clues.islands) {
    sheet.put(island.cell, island.number == kUnnumbered ? "(?)" : cat('(', island.number, ')'));
  }
  return sheet.text();
}

}  // namespace gridsmith::internal::hashi
