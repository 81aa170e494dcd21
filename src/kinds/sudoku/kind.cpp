#include "core/text.h"
#include "engine/technique.h"
#include "kinds/sudoku/forms.h"
#include "latin/generator.h"
#include "latin/techniques.h"

namespace gridsmith::internal::sudoku {
namespace {

using latin::from_side, latin::in_houses;

constexpr int kAnyLength = latin::kMaxCells;

constexpr Technique hidden(std::string_view name, double cost) {
  return {.name = name, .level = Level::kEasy, .cost = cost, .seen_in_passing = true};
}

constexpr auto kLadder = make_ladder<latin::Scan>({
    {{"last-cell", Level::kEasy, 1.0}, in_houses<latin::scan_last_cells>},
    {hidden("box-single", 1.2), in_houses<latin::scan_hidden_singles_in_regions>},
    {hidden("hidden-single", 1.5), in_houses<latin::scan_hidden_singles_in_lines>},
    {{"naked-single", Level::kEasy, 2.3}, in_houses<latin::scan_naked_singles>},
    {{"locked-candidates", Level::kMedium, 2.6}, in_houses<latin::scan_locked_candidates>},
    {{"naked-pair", Level::kMedium, 3.0}, in_houses<latin::scan_naked_subsets, 2>},
    {from_side(5, {"hidden-pair", Level::kMedium, 3.2}), in_houses<latin::scan_hidden_subsets, 2>},
    {{"x-wing", Level::kHard, 3.5}, in_houses<latin::scan_fish, 2>},
    {from_side(6, {"naked-triple", Level::kHard, 3.6}), in_houses<latin::scan_naked_subsets, 3>},
    {from_side(6, {"swordfish", Level::kHard, 3.8}), in_houses<latin::scan_fish, 3>},
    {from_side(7, {"hidden-triple", Level::kHard, 4.0}), in_houses<latin::scan_hidden_subsets, 3>},
    {from_side(6, {"skyscraper", Level::kHard, 4.0}), in_houses<latin::scan_skyscrapers>},
    {from_side(6, {"two-string-kite", Level::kHard, 4.1}), in_houses<latin::scan_kites>},
    {from_side(6, {"turbot-fish", Level::kHard, 4.2}), in_houses<latin::scan_turbot_fish>},
    {{"xy-wing", Level::kHard, 4.2}, in_houses<latin::scan_xy_chains, 3>},
    {{"xyz-wing", Level::kHard, 4.4}, in_houses<latin::scan_xyz_wings>},
    {from_side(8, {"naked-quad", Level::kHard, 5.0}), in_houses<latin::scan_naked_subsets, 4>},
    {from_side(8, {"jellyfish", Level::kHard, 5.2}), in_houses<latin::scan_fish, 4>},
    {from_side(9, {"hidden-quad", Level::kHard, 5.4}), in_houses<latin::scan_hidden_subsets, 4>},
    {{"x-chain", Level::kExpert, 5.6}, in_houses<latin::scan_x_chains, kAnyLength>},
    {{"xy-chain", Level::kExpert, 6.4}, in_houses<latin::scan_xy_chains, kAnyLength>},
});

std::string text_of(const Puzzle& puzzle, const Solution* solution) {
  return drawn_text(clues_of(puzzle), solution);
}

const latin::Variant& variant_for(Size box) {
  static constexpr latin::Variant kClassic = {kind,    kLadder.techniques, kLadder.scans,
                                              text_of, search_bands,       answer_class};
  static constexpr latin::Variant kOther = {kind,    kLadder.techniques, kLadder.scans, text_of,
                                            nullptr, answer_class};
  return box == Size{3, 3} ? kClassic : kOther;
}

Drafter make_drafter(const Request& request) {
  const int side = request.size.rows;
  if (side != request.size.cols || std::ranges::count(std::array{4, 6, 8, 9, 12, 16}, side) == 0) {
    fail("Sudoku is generated in squares of 4, 6, 8, 9, 12 and 16, not ", size_name(request.size));
  }
  const Size box = usual_box(side);
  return latin::make_drafter(request, variant_for(box), {latin::Houses::of(side, box)});
}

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

Size usual_box(int side) {
  for (int rows = latin::kMaxSide / 2; rows >= 2; --rows) {
    if (rows * rows <= side && side % rows == 0) return {rows, side / rows};
  }
  fail("a Sudoku of side ", side, " cannot be split into boxes");
}

PuzzlePtr make_puzzle(Clues clues) {
  if (std::min(clues.box.rows, clues.box.cols) < 2) {
    fail("a Sudoku's boxes are at least 2x2, not ", size_name(clues.box));
  }
  return latin::make_puzzle(variant_for(clues.box),
                            {latin::Houses::of(clues.side(), clues.box), std::move(clues.givens)});
}

Clues clues_of(const Puzzle& puzzle) {
  const latin::Grid& grid = latin::grid_of(puzzle);
  return {grid.houses->box(), grid.givens};
}

const Kind& kind() {
  static const Kind sudoku = {
      .name = "sudoku",
      .title = "Sudoku",
      .rules_text =
          "Fill the grid so that every row, every column and every box with a bold outline holds "
          "each number from 1 up to the size of the grid exactly once.",
      .default_size = {9, 9},
      .example_size = {4, 4},
      .ladder = kLadder.techniques,
      .options = {latin::kSymmetryOption, latin::kGivensOption, latin::kObviousStartOption},
      .forms = forms(),
      .fields = {"size", "box", "givens"},
      .read_json = from_json,
      .drafter = make_drafter,
      .tidy_options = latin::tidy_options,
      .hardest_known =
          [](Size size) {
            return size.rows == 4 ? Level::kEasy : size.rows < 9 ? Level::kExpert : Level::kExtreme;
          },
  };
  return sudoku;
}

}  // namespace gridsmith::internal::sudoku
