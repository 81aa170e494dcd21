#include "latin/puzzle.h"

#include "core/text.h"
#include "kinds/futoshiki/canonical.h"
#include "kinds/futoshiki/drawing.h"
#include "kinds/futoshiki/forms.h"
#include "kinds/futoshiki/kind.h"
#include "kinds/futoshiki/logic.h"
#include "kinds/futoshiki/sign_techniques.h"

namespace gridsmith::internal::futoshiki {
namespace {

class FutoshikiPuzzle final : public latin::LatinPuzzle {
 public:
  explicit FutoshikiPuzzle(Clues clues)
      : clues_(std::move(clues)), logic_(clues_.side, clues_.givens) {
    for (const Sign sign : clues_.signs) logic_.toggle(sign);
  }

  const Clues& clues() const { return clues_; }
  const Kind& kind() const override { return futoshiki::kind(); }
  const Logic& logic() const override { return logic_; }

  void state_rules(Rules& rules) const override {
    LatinPuzzle::state_rules(rules);
    for (const Sign sign : clues_.signs) {
      rules.add(Less{sign.smaller, sign.larger}, [&] {
        return cat(logic_.name(sign.smaller), " must be less than ", logic_.name(sign.larger));
      });
    }
  }

  std::optional<Domains> bounds() const override {
    return propagate_bounds(houses(), logic_.signs(), logic_.start());
  }

  std::string canonical_form() const override {
    return least_image(clues_.side, clues_.givens, logic_.signs());
  }

  void write_json(JsonWriter& out) const override {
    json::write_field(out, "size", clues_.side);
    write_givens(out);
    std::vector<int> ends;
    ends.reserve(4 * clues_.signs.size());
    for (const Sign sign : clues_.signs) {
      for (const Cell cell : {clues_.size().cell(sign.smaller), clues_.size().cell(sign.larger)}) {
        ends.push_back(cell.row);
        ends.push_back(cell.col);
      }
    }
    json::write_key(out, "less");
    json::write_rows(out, ends, 4);
  }

  std::string text(const Solution* solution) const override { return drawn_text(clues_, solution); }
  Point extent() const override { return drawing_extent(clues_); }
  void draw(Canvas& canvas, const View& view) const override { draw_puzzle(clues_, canvas, view); }

  int clue_count() const override {
    return LatinPuzzle::clue_count() + static_cast<int>(clues_.signs.size());
  }

  PuzzlePtr without_clue(int clue) const override {
    Clues fewer = {clues_.side, without_given(clue), clues_.signs};
    const int sign = clue - LatinPuzzle::clue_count();
    if (sign >= 0) fewer.signs.erase(fewer.signs.begin() + sign);
    return make_puzzle(std::move(fewer));
  }

  /// Always a sign, new or turned round, so that a puzzle without givens keeps its look.
  PuzzlePtr with_false_clue(const Solution& solution, Random& random) const override {
    const Sign sign = true_sign(random.pick(neighbour_pairs(clues_.side)), solution);
    Clues changed = clues_;
    std::erase(changed.signs, sign);
    changed.signs.push_back({sign.larger, sign.smaller});
    return make_puzzle(std::move(changed));
  }

 private:
  const latin::Houses& houses() const override { return logic_.houses(); }
  const latin::Givens& givens() const override { return clues_.givens; }

  Clues clues_;
  FutoshikiLogic logic_;
};

}  // namespace

PuzzlePtr make_puzzle(Clues clues) {
  latin::check_givens(clues.givens, clues.side);
  for (const Sign sign : clues.signs) {
    const Cell from = clues.size().cell(sign.smaller);
    const Cell to = clues.size().cell(sign.larger);
    if (!clues.size().contains(from) || !clues.size().contains(to) ||
        std::abs(from.row - to.row) + std::abs(from.col - to.col) != 1) {
      fail("a sign joins ", cell_name(from), " and ", cell_name(to), ", which are not neighbours");
    }
  }
  std::sort(clues.signs.begin(), clues.signs.end());
  clues.signs.erase(std::unique(clues.signs.begin(), clues.signs.end()), clues.signs.end());
  return std::make_shared<FutoshikiPuzzle>(std::move(clues));
}

const Clues& clues_of(const Puzzle& puzzle) {
  return dynamic_cast<const FutoshikiPuzzle&>(puzzle).clues();
}

}  // namespace gridsmith::internal::futoshiki
