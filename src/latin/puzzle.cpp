#include "latin/puzzle.h"

#include <algorithm>

#include "core/wording.h"
#include "engine/search.h"

namespace gridsmith::internal::latin {
namespace {

template <class Number>
void write_grid(JsonWriter& out, std::span<const Number> values, int side, int offset) {
  std::array<int, kMaxCells> numbers;
  for (size_t cell = 0; cell < values.size(); ++cell) numbers[cell] = values[cell] + offset;
  json::write_rows(out, {numbers.data(), values.size()}, side);
}

/// Its first clues are the givens, row by row, and the rest are its family's.
class LatinPuzzle final : public Puzzle {
 public:
  LatinPuzzle(const Variant& variant, Grid grid) : logic_(variant, std::move(grid)) {}

  const Kind& kind() const override { return logic_.variant().kind(); }
  Size size() const override { return houses_.size(); }
  const LatinLogic& logic() const override { return logic_; }

  void state_rules(Rules& rules) const override {
    rules.declare(houses_.area(), 1, houses_.side(), houses_.count() + clue_count());
    for (int cell = 0; cell < houses_.area(); ++cell) {
      const int digit = givens_[cell];
      if (digit == 0) continue;
      rules.add(Given{cell, digit},
                [&] { return cat(houses_.name_of_cell(cell), " must keep its given ", digit); });
    }
    for (int house = 0; house < houses_.count(); ++house) {
      const auto cells = houses_.cells(house);
      rules.add(Distinct{{cells.begin(), cells.end()}},
                [&] { return cat(houses_.name(house), " must not repeat a digit"); });
    }
    if (family_ != nullptr) family_->state_rules(rules);
  }

  std::vector<std::string_view> special_rules() const override {
    return family_ != nullptr ? family_->special_rules() : Puzzle::special_rules();
  }

  std::optional<Domains> bounds() const override {
    return family_ != nullptr ? family_->bounds(logic_) : std::nullopt;
  }

  std::vector<int> place_of(int cell) const override {
    return {size().cell(cell).row, size().cell(cell).col};
  }

  std::string canonical_form() const override {
    LeastImage least;
    least.offer_all([&](Symmetry symmetry) { put_image(least, symmetry, false); });
    if (family_ != nullptr && family_->is_reversible()) {
      least.offer_all([&](Symmetry symmetry) { put_image(least, symmetry, true); });
    }
    return least.take();
  }

  NumberGrid answer_grid(const Solution& solution) const override {
    NumberGrid grid(size());
    std::ranges::transform(solution, grid.numbers.begin(), [](int value) { return value + 1; });
    return grid;
  }

  uint64_t answer_class(const Solution& solution) const override {
    const auto own = logic_.variant().answer_class;
    return own != nullptr ? own(houses_, solution) : Puzzle::answer_class(solution);
  }

  void write_json(JsonWriter& out) const override {
    json::write_field(out, "size", houses_.side());
    if (const Size box = houses_.box(); box.area() > 0) {
      json::write_key(out, "box");
      json::write_integers(out, std::array{box.rows, box.cols});
    } else if (!houses_.blocks().empty()) {
      json::write_key(out, "regions");
      write_grid(out, houses_.blocks(), houses_.side(), 0);
    }
    json::write_key(out, "givens");
    write_grid<uint8_t>(out, givens_, houses_.side(), 0);
    if (family_ != nullptr) family_->write_json(out);
  }

  void write_solution(JsonWriter& out, const Solution& solution) const override {
    write_grid<uint8_t>(out, solution, houses_.side(), 1);
  }

  Solution read_solution(const Json& answer) const override {
    Solution solution;
    for (const int digit : json::grid(answer, "the answer", size(), -999, 999)) {
      if (digit < 1 || digit > houses_.side()) {
        fail(houses_.name_of_cell(static_cast<int>(solution.size())),
             " must hold a digit from 1 to ", houses_.side());
      }
      solution.push_back(digit - 1);
    }
    return solution;
  }

  /// A drawing cannot tell entries from givens, and may leave out all its other clues.
  Entries entries_in(const Puzzle& drawing) const override {
    Grid drawn = grid_of(drawing).copy();
    Entries entries = drawing.drawn_entries;
    for (int cell = 0; cell < houses_.area(); ++cell) {
      if (drawn.givens[cell] != 0) entries.push_back({cell, drawn.givens[cell] - 1});
    }
    if (drawn.family && drawn.family->count() > 0) {
      drawn.givens = givens_;
      Puzzle::entries_in(*make_puzzle(logic_.variant(), std::move(drawn)));
    }
    return entries;
  }

  std::string text(const Solution* solution) const override {
    return logic_.variant().text(*this, solution);
  }
  Point extent() const override { return drawing_extent(logic_.grid(), false); }
  Point key_extent() const override { return drawing_extent(logic_.grid(), true); }
  Point centre_of(Cell cell) const override { return drawn_centre(logic_.grid(), cell); }
  void draw(Canvas& canvas, const View& view) const override {
    draw_grid(logic_.grid(), canvas, view);
  }
  void draw_key(Canvas& canvas, int cell, int key, bool in_pencil) const override {
    draw_value(logic_.grid(), cell, key, in_pencil, canvas);
  }

  int clue_count() const override {
    const auto empty = static_cast<int>(std::ranges::count(givens_, 0));
    return houses_.area() - empty + (family_ != nullptr ? family_->count() : 0);
  }

  PuzzlePtr without_clue(int clue) const override {
    Grid fewer = logic_.grid().copy();
    for (uint8_t& digit : fewer.givens) {
      if (digit != 0 && clue-- == 0) digit = 0;
    }
    if (clue >= 0) fewer.family->remove(clue);
    return make_puzzle(logic_.variant(), std::move(fewer));
  }

  /// One of the family if there is one, so that a puzzle without givens keeps its look. Else a
  /// given, new or changed, that no given in its houses rules out.
  PuzzlePtr with_false_clue(const Solution& solution, Random& random) const override {
    Grid changed = logic_.grid().copy();
    if (family_ != nullptr) {
      changed.family->add_false_clue(solution, random);
    } else {
      const int cell = random.below(houses_.area());
      Mask plausible = houses_.all_digits() & ~bit(solution[cell]);
      for (const int peer : houses_.peers(cell)) {
        if (givens_[peer] != 0) plausible &= ~bit(givens_[peer] - 1);
      }
      if (plausible == 0) return nullptr;
      changed.givens[cell] = random.member(plausible) + 1;
    }
    return make_puzzle(logic_.variant(), std::move(changed));
  }

 private:
  /// The shape of the blocks, then each cell's clues. Where no family orders the digits, they are
  /// renamed in the order in which they first come.
  void put_image(LeastImage& least, Symmetry symmetry, bool reversed) const {
    if (const Size box = symmetry.apply(houses_.box()); box.area() > 0) {
      if (!least.put(box.rows) || !least.put(box.cols)) return;
    } else if (!houses_.blocks().empty()) {
      Renaming rename;
      const auto put_block = [&](int cell) {
        return least.put(rename(houses_.blocks()[cell] + 1));
      };
      if (!LeastImage::put_cells(size(), symmetry, put_block)) return;
    }
    Renaming rename;
    LeastImage::put_cells(size(), symmetry, [&](int cell) {
      const int digit = givens_[cell];
      if (family_ == nullptr) return least.put(rename(digit));
      return least.put(reversed && digit != 0 ? houses_.side() + 1 - digit : digit) &&
             family_->put_image(least, cell, symmetry, reversed);
    });
  }

  LatinLogic logic_;
  const Houses& houses_ = logic_.houses();
  const Givens& givens_ = logic_.grid().givens;
  const Family* family_ = logic_.grid().family.get();
};

}  // namespace

Domains LatinLogic::start() const {
  Domains domains;
  domains.reserve(houses().area() + kOverrun);
  domains.resize(houses().area(), houses().all_digits());
  // Looked up, as which cells are given cannot be predicted.
  std::array<Mask, kMaxSide + 1> of_digit = {houses().all_digits()};
  for (int value = 0; value < kMaxSide; ++value) of_digit[value + 1] = bit(value);
  std::ranges::transform(grid_.givens, domains.begin(), [&](int digit) { return of_digit[digit]; });
  return domains;
}

int LatinLogic::scan_work(int technique) const {
  return houses().area() * (ladder()[technique].level == Level::kEasy ? 1 : houses().side() / 2);
}

void LatinLogic::pencil(int cell, Domains& domains) const {
  const Mask others = ~domains[cell];
  for (const int peer : houses().peers(cell)) domains[peer] &= others;
  if (grid_.family) grid_.family->pencil(cell, domains);
}

const Kernel* LatinLogic::kernel() const { return grid_.family ? grid_.family->kernel() : this; }

Waves LatinLogic::run(Domains& domains, Changed /*changed*/, int wave_limit) const {
  return run_singles(houses(), domains, wave_limit);
}

// The proof takes over if this runs long: on large grids its probing pays, and a quick search may
// see a repeated given only late.
std::optional<Solutions> LatinLogic::quick_solve(Budget& budget) const {
  const int work_per_cell = variant_.quick_search != nullptr ? 5000 : 2000;
  return budget.within(work_per_cell * houses().area(),
                       [&] { return solutions_within(start(), 2, budget); });
}

std::string LatinLogic::claim(int cell, Mask values) const {
  return say("is", name(cell), digit_names(values, "or"));
}

Solutions LatinLogic::solutions_within(const Domains& domains, int limit, Budget& budget) const {
  if (variant_.quick_search == nullptr) return search(*this, domains, limit, budget);
  Solutions found;
  variant_.quick_search(domains, limit, &found, budget);
  return found;
}

bool LatinLogic::has_solution_within(const Domains& domains, Budget& budget) const {
  return variant_.quick_search != nullptr ? variant_.quick_search(domains, 1, nullptr, budget)
                                          : !search(*this, domains, 1, budget).empty();
}

PuzzlePtr make_puzzle(const Variant& variant, Grid grid) {
  const Houses& houses = *grid.houses;
  if (std::ssize(grid.givens) != houses.area()) {
    fail(grid.givens.size(), " cells do not make a grid of side ", houses.side());
  }
  if (std::ranges::max(grid.givens) > houses.side()) {
    const auto highest = std::ranges::max_element(grid.givens);
    fail(houses.name_of_cell(static_cast<int>(highest - grid.givens.begin())), " holds ",
         int{*highest}, ", but the digits end at ", houses.side());
  }
  return std::make_shared<LatinPuzzle>(variant, std::move(grid));
}

const Grid& grid_of(const Puzzle& puzzle) {
  return dynamic_cast<const LatinPuzzle&>(puzzle).logic().grid();
}

Givens read_givens(const Json& record, int side) {
  const std::vector<int> digits =
      json::grid(json::field(record, "givens"), "givens", {side, side}, 0, side);
  return {digits.begin(), digits.end()};
}

Size read_box(const Json& record, int side) {
  const Json* stated = json::find(record, "box");
  if (stated == nullptr) return usual_box(side);
  const std::vector<int> sides = json::integers(*stated, "box", 2, 1, kMaxSide);
  const Size box = {sides[0], sides[1]};
  if (box.area() != side) fail("a box of ", size_name(box), " does not hold ", side, " digits");
  return box;
}

}  // namespace gridsmith::internal::latin
