#include "latin/puzzle.h"

#include "core/text.h"
#include "kinds/sudoku/answer_class.h"
#include "kinds/sudoku/drawing.h"
#include "kinds/sudoku/forms.h"
#include "kinds/sudoku/kind.h"
#include "kinds/sudoku/logic.h"

namespace gridsmith::internal::sudoku {
namespace {

/// The box's shape, then the givens, with digits renamed in the order in which they first appear.
std::string renamed_image(const Clues& clues, Symmetry symmetry) {
  const Size size = clues.size();
  const Size box = symmetry.apply(clues.box);
  std::string image(2 + size.area(), 0);
  image[0] = static_cast<char>(box.rows);
  image[1] = static_cast<char>(box.cols);
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      image[2 + size.index(symmetry.apply({row, col}, size))] =
          static_cast<char>(clues.givens[size.index({row, col})]);
    }
  }
  std::array<char, latin::kMaxSide + 1> renamed{};
  char used = 0;
  for (char& digit : std::span(image).subspan(2)) {
    char& name = renamed[static_cast<uint8_t>(digit)];
    if (static_cast<int>(digit != 0) > name) name = ++used;
    digit = name;
  }
  return image;
}

class SudokuPuzzle final : public latin::LatinPuzzle {
 public:
  explicit SudokuPuzzle(Clues clues)
      : clues_(std::move(clues)), logic_(clues_.box, clues_.givens) {}

  const Clues& clues() const { return clues_; }
  const Kind& kind() const override { return sudoku::kind(); }
  const Logic& logic() const override { return logic_; }

  std::string canonical_form() const override {
    std::string least;
    for (const Symmetry symmetry : kSymmetries) {
      std::string image = renamed_image(clues_, symmetry);
      if (least.empty() || image < least) least = std::move(image);
    }
    return least;
  }

  uint64_t answer_class(const Solution& solution) const override {
    return sudoku::answer_class(clues_.box, solution);
  }

  void write_json(JsonWriter& out) const override {
    json::write_field(out, "size", clues_.side());
    json::write_key(out, "box");
    json::write_integers(out, std::array{clues_.box.rows, clues_.box.cols});
    write_givens(out);
  }

  std::string text(const Solution* solution) const override { return drawn_text(clues_, solution); }
  Point extent() const override { return drawing_extent(clues_); }
  void draw(Canvas& canvas, const View& view) const override { draw_puzzle(clues_, canvas, view); }

  PuzzlePtr without_clue(int clue) const override {
    return make_puzzle({clues_.box, without_given(clue)});
  }

  /// A given, new or changed, that no given in its houses rules out.
  PuzzlePtr with_false_clue(const Solution& solution, Random& random) const override {
    const int cell = random.below(houses().area());
    Mask plausible = houses().all_digits() & ~bit(solution[cell]);
    for (const int peer : houses().peers(cell)) {
      if (clues_.givens[peer] != 0) plausible &= ~bit(clues_.givens[peer] - 1);
    }
    if (plausible == 0) return nullptr;
    Clues changed = clues_;
    changed.givens[cell] = random.member(plausible) + 1;
    return make_puzzle(std::move(changed));
  }

 private:
  const latin::Houses& houses() const override { return logic_.houses(); }
  const latin::Givens& givens() const override { return clues_.givens; }

  Clues clues_;
  SudokuLogic logic_;
};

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
  latin::check_givens(clues.givens, clues.side());
  return std::make_shared<SudokuPuzzle>(std::move(clues));
}

const Clues& clues_of(const Puzzle& puzzle) {
  return dynamic_cast<const SudokuPuzzle&>(puzzle).clues();
}

}  // namespace gridsmith::internal::sudoku
