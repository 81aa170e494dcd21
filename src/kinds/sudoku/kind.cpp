#include "kinds/sudoku/kind.h"

#include "kinds/sudoku/forms.h"
#include "kinds/sudoku/generator.h"
#include "kinds/sudoku/logic.h"
#include "latin/puzzle.h"

namespace gridsmith::internal::sudoku {
namespace {

Size box_of(const Json& record, int side) {
  const Json* stated = json::find(record, "box");
  if (stated == nullptr) return usual_box(side);
  const std::vector<int> sides = json::integers(*stated, "box", 2, 1, latin::kMaxSide);
  const Size box = {sides[0], sides[1]};
  if (box.area() != side) fail("a box of ", size_name(box), " does not hold ", side, " digits");
  return box;
}

PuzzlePtr from_json(const Json& record) {
  const int side = json::integer_field(record, "size", 1, latin::kMaxSide);
  return make_puzzle({box_of(record, side), latin::read_givens(record, side)});
}

}  // namespace

const Kind& kind() {
  static const Kind sudoku = {
      .name = "sudoku",
      .title = "Sudoku",
      .rules_text =
          "Fill the grid so that every row, every column and every box with a bold outline holds "
          "each "
          "number from 1 up to the size of the grid exactly once.",
      .default_size = {9, 9},
      .example_size = {4, 4},
      .ladder = sudoku_ladder(),
      .options = {{"symmetry", "NAME",
                   "Of the givens: half-turn (default), quarter-turn, mirror, none (default with "
                   "--minimal)"}},
      .forms = forms(),
      .fields = {"size", "box", "givens"},
      .read_json = from_json,
      .drafter = make_drafter,
      .tidy_options = tidy_options,
      .hardest_known =
          [](Size size) {
            return size.rows == 4 ? Level::kEasy : size.rows < 9 ? Level::kExpert : Level::kExtreme;
          },
  };
  return sudoku;
}

}  // namespace gridsmith::internal::sudoku
