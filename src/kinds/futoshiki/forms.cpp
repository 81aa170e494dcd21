#include "kinds/futoshiki/forms.h"

#include <algorithm>

#include "kinds/futoshiki/form_parts.h"

namespace gridsmith::internal::futoshiki {

std::vector<Form> forms() {
  // Blocks come before the drawing, as their rows of values could start one.
  return {{"tatham", read_unequal, write_unequal},
          {"puzzlink", read_minarism, write_minarism},
          {"line", read_dashed_line},
          {"text", refuse_pair_list},
          {"text", read_blocks},
          {"text", read_drawn}};
}

Clues blank_clues(int side) {
  if (side < 1 || side > latin::kMaxSide) {
    fail("a Futoshiki of side ", side, " is outside the limits of 1 to ", latin::kMaxSide);
  }
  return {side, latin::Givens(side * side), {}};
}

void set_given(Clues& clues, int cell, int digit) {
  if (digit > clues.side) {
    fail(cell_name(clues.size().cell(cell)), " is ", digit, ", but the digits of a ",
         size_name(clues.size()), " Futoshiki end at ", clues.side);
  }
  clues.givens[cell] = digit;
}

void add_mark(Clues& clues, int first, int second, char mark) {
  if (mark == '<' || mark == '^' || mark == 'x') clues.signs.push_back({first, second});
  if (mark == '>' || mark == 'v' || mark == 'V' || mark == 'x')
    clues.signs.push_back({second, first});
}

char mark_between(const Clues& clues, int first, int second) {
  const auto has_sign = [&](Sign sign) {
    return std::find(clues.signs.begin(), clues.signs.end(), sign) != clues.signs.end();
  };
  if (has_sign({first, second})) return has_sign({second, first}) ? 'x' : '<';
  return has_sign({second, first}) ? '>' : ' ';
}

std::string drawn_text(const Clues& clues, const Solution* solution) {
  const int side = clues.side;
  const size_t width = side > 9 ? 2 : 1;
  std::string text;
  for (int row = 0; row < side; ++row) {
    std::string below;
    for (int cell = row * side; cell < (row + 1) * side; ++cell) {
      const int digit = solution != nullptr ? (*solution)[cell] + 1 : clues.givens[cell];
      const std::string shown = digit == 0 ? "." : cat(digit);
      if (cell > row * side) text += {' ', mark_between(clues, cell - 1, cell), ' '};
      text.append(width - shown.size(), ' ').append(shown);
      const char mark = mark_between(clues, cell, cell + side);
      below.append(width - 1, ' ');
      below += {mark == '<' ? '^' : mark == '>' ? 'v' : mark, ' ', ' ', ' '};
    }
    text += '\n';
    if (row + 1 < side) text.append(below, 0, below.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

}  // namespace gridsmith::internal::futoshiki
