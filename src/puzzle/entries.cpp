// What a player may write, and how a Puzzle reads it, unless its kind has a way of its own.

#include <absl/strings/str_split.h>
#include <rapidjson/document.h>

#include "core/text.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal {
namespace {

/// Calls `visit` with the name, the variable and the value of each cell that is not null.
void visit_cells(const Puzzle& puzzle, const Json& grid, const auto& visit) {
  const Size size = puzzle.size();
  const std::vector<int> variables = puzzle.cell_variables();
  const std::vector<const Json*> rows = json::array(grid, "the grid", size.rows);
  for (int row = 0; row < size.rows; ++row) {
    const std::vector<const Json*> cells = json::array(*rows[row], cat("row ", row + 1), size.cols);
    for (int col = 0; col < size.cols; ++col) {
      if (cells[col]->IsNull()) continue;
      visit(cell_name({row, col}), variables[size.index({row, col})], *cells[col]);
    }
  }
}

/// Where numbers start at 1, a 0 stands for none.
bool is_none(const Json& number, const Rules& rules) {
  return rules.lowest > 0 && number.IsNumber() && number.GetDouble() == 0;
}

int value_of_number(const Json& number, const std::string& cell, const Rules& rules) {
  return json::integer(number, cell, rules.lowest, rules.highest) - rules.lowest;
}

}  // namespace

std::vector<int> Puzzle::cell_variables() const {
  std::vector<int> variables(size().area(), kNoVariable);
  const auto count = static_cast<int>(logic().start().size());
  for (int variable = 0; variable < count; ++variable) {
    const std::vector<int> place = place_of(variable);
    if (place.size() == 2) variables[size().index({place[0], place[1]})] = variable;
  }
  return variables;
}

Position Puzzle::empty_position() const {
  Position position = {logic().start(), {}};
  for (const Mask open : position.allowed)
    position.shown.push_back(is_single(open) ? lowest_bit(open) : Position::kEmpty);
  return position;
}

Controls Puzzle::controls() const {
  const Rules stated = rules();
  Controls digits;
  for (int digit = stated.lowest; digit <= stated.highest; ++digit)
    digits.keys.push_back({cat(digit), digit - stated.lowest});
  return digits;
}

void Puzzle::draw_area(Canvas& canvas, int variable, Ink ink) const {
  const std::vector<int> place = place_of(variable);
  const Point centre = centre_of({place[0], place[1]});
  canvas.fill(cell_square({centre.x - 0.5, centre.y - 0.5}), ink);
}

Entries Puzzle::read_entries(const Json& grid) const {
  const Rules stated = rules();
  Entries entries;
  visit_cells(*this, grid, [&](const std::string& cell, int variable, const Json& number) {
    if (is_none(number, stated)) return;
    if (variable == kNoVariable) fail(cell, " is a block, and must hold no digit");
    entries.push_back({variable, value_of_number(number, cell, stated)});
  });
  return entries;
}

Entries Puzzle::entries_in(const Puzzle& drawing) const {
  const std::vector<std::string> own = absl::StrSplit(text(nullptr), '\n');
  const std::vector<std::string> other = absl::StrSplit(drawing.text(nullptr), '\n');
  const auto [wanted, found] = std::ranges::mismatch(own, other);
  if (wanted == own.end() || found == other.end()) return drawing.drawn_entries;
  fail("the drawing is of another puzzle: line ", wanted - own.begin() + 1, " of its grid is '",
       *found, "' where '", *wanted, "' is needed");
}

void apply_pencil_marks(const Puzzle& puzzle, const Json& grid, Position& position) {
  const Rules rules = puzzle.rules();
  visit_cells(puzzle, grid, [&](const std::string& cell, int variable, const Json& list) {
    if (variable != kNoVariable && position.shown[variable] != Position::kEmpty) return;
    if (is_none(list, rules) || (list.IsArray() && list.Empty())) return;
    if (variable == kNoVariable) fail(cell, " is no cell to fill in, and takes no pencil marks");
    Mask marks = 0;
    for (const Json* mark : json::array(list, cell))
      marks |= bit(value_of_number(*mark, cell, rules));
    position.allowed[variable] &= marks;
  });
}

}  // namespace gridsmith::internal
