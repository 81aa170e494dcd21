#include "kinds/futoshiki/forms.h"

#include "core/text.h"

namespace gridsmith::internal::futoshiki {

std::vector<Form> forms() { return {}; }

std::string drawn_text(const Clues& clues, const Solution* solution) {
  const Size size = clues.size();
  const int width = clues.side > 9 ? 2 : 1;
  const int pitch = width + 3;
  std::vector<std::string> lines(2 * clues.side - 1, std::string(clues.side * pitch, ' '));
  for (int index = 0; index < size.area(); ++index) {
    const Cell cell = size.cell(index);
    const int digit = solution != nullptr ? (*solution)[index] + 1 : clues.givens[index];
    const std::string shown = digit == 0 ? "." : cat(digit);
    lines[2 * cell.row].replace(cell.col * pitch + width - shown.size(), shown.size(), shown);
  }
  for (const Sign& sign : clues.signs) {
    const Cell first = size.cell(std::min(sign.smaller, sign.larger));
    const bool across = std::abs(sign.smaller - sign.larger) == 1;
    const bool rising = sign.smaller < sign.larger;
    const int column = first.col * pitch + width - 1;
    char& mark = across ? lines[2 * first.row][column + 2] : lines[2 * first.row + 1][column];
    // A sign each way is drawn as the two laid over each other.
    mark = mark != ' ' ? 'x' : (across ? "><" : "v^")[rising ? 1 : 0];
  }
  std::string text;
  for (const std::string& line : lines) {
    text.append(line, 0, line.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace gridsmith::internal::futoshiki
