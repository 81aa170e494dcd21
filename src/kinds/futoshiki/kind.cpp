#include "kinds/futoshiki/kind.h"

#include "kinds/futoshiki/forms.h"
#include "kinds/futoshiki/generator.h"
#include "kinds/futoshiki/logic.h"
#include "latin/puzzle.h"

namespace gridsmith::internal::futoshiki {
namespace {

PuzzlePtr from_json(const Json& record) {
  const int side = json::integer_field(record, "size", 1, latin::kMaxSide);
  Clues clues = {side, latin::read_givens(record, side), {}};
  for (const Json* sign : json::array(json::field(record, "less"), "less")) {
    const std::vector<int> ends = json::integers(*sign, "less", 4, 0, side - 1);
    clues.signs.push_back({ends[0] * side + ends[1], ends[2] * side + ends[3]});
  }
  return make_puzzle(std::move(clues));
}

}  // namespace

const Kind& kind() {
  static const Kind futoshiki = {
      .name = "futoshiki",
      .title = "Futoshiki",
      .rules_text =
          "Fill the grid so that every row and every column holds each number from 1 up to the "
          "size of "
          "the grid exactly once. A sign between two cells shows which is larger: its point always "
          "faces the smaller number.",
      .default_size = {5, 5},
      .example_size = {4, 4},
      .ladder = futoshiki_ladder(),
      .options = {{"signs-only", "", "Give no digits"},
                  {"max-givens", "N", "Give at most N digits"}},
      .forms = forms(),
      .fields = {"size", "givens", "less"},
      .read_json = from_json,
      .drafter = make_drafter,
      .tidy_options = tidy_options,
      .hardest_known = [](Size size) { return size.rows < 6 ? Level::kExpert : Level::kExtreme; },
  };
  return futoshiki;
}

}  // namespace gridsmith::internal::futoshiki
