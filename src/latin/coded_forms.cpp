#include "latin/coded_forms.h"

#include <absl/strings/str_split.h>

#include "core/text.h"
#include "notation/links.h"

namespace gridsmith::internal::latin {

Givens givens_of(std::span<const int> cells, int side) {
  const auto high = std::ranges::find_if(cells, [&](int number) { return number > side; });
  if (high != cells.end()) {
    const Size size = {side, side};
    fail(cell_name(size.cell(static_cast<int>(high - cells.begin()))), " is ", *high,
         ", but the digits of a ", size_name(size), " grid end at ", side);
  }
  Givens givens(cells.size());
  std::ranges::transform(cells, givens.begin(), [](int number) { return std::max(number, 0); });
  return givens;
}

Size solo_box(std::string_view params) {
  const Size box = take_size(params);
  if (box.rows < 1 || box.cols < 1 || box.rows > kMaxSide / box.cols) {
    fail("boxes of ", size_name(box), " make a side outside the limits of 4 to ", kMaxSide);
  }
  return box;
}

std::vector<std::string> id_parts(const std::string& description,
                                  const std::vector<std::string>& names) {
  std::vector<std::string> parts =
      absl::StrSplit(description, absl::MaxSplits(',', static_cast<int>(names.size())));
  if (parts.size() != names.size())
    fail("the ID must have ", listed(names), ", with a comma between one and the next");
  return parts;
}

std::vector<int> read_id_numbers(const std::string& text, int side) {
  const int area = side * side;
  std::vector<int> cells = read_id_cells({GameId::Game::kSolo, "", text}, area);
  if (std::ssize(cells) < area) {
    fail("the ID has ", counted(std::ssize(cells), "cell"), " where ", area, " are needed");
  }
  return cells;
}

Givens read_id_givens(const std::string& text, int side) {
  return givens_of(read_id_numbers(text, side), side);
}

std::string write_id_givens(const Givens& givens) {
  return write_id_cells(GameId::Game::kSolo, std::vector<int>(givens.begin(), givens.end()));
}

}  // namespace gridsmith::internal::latin
