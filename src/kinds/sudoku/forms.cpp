#include "kinds/sudoku/forms.h"

#include "core/text.h"

namespace gridsmith::internal::sudoku {

std::vector<Form> forms() { return {}; }

std::string drawn_text(const Clues& clues, const Solution* solution) {
  const int side = clues.side();
  const size_t pitch = side > 9 ? 3 : 2;
  std::string rule = "+";
  for (int box = 0; box < clues.box.rows; ++box) {
    rule += std::string(clues.box.cols * pitch + 1, '-') + "+";
  }
  rule += '\n';

  std::string text = rule;
  for (int row = 0; row < side; ++row) {
    text += '|';
    for (int col = 0; col < side; ++col) {
      const int index = row * side + col;
      const int digit = solution != nullptr ? (*solution)[index] + 1 : clues.givens[index];
      const std::string shown = digit == 0 ? "." : cat(digit);
      text.append(pitch - shown.size(), ' ').append(shown);
      if ((col + 1) % clues.box.cols == 0) text += " |";
    }
    text += '\n';
    if ((row + 1) % clues.box.rows == 0) text += rule;
  }
  return text;
}

}  // namespace gridsmith::internal::sudoku
