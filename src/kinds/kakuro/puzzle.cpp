#include "kinds/kakuro/puzzle.h"

#include <algorithm>

#include "core/least_image.h"
#include "core/text.h"
#include "kinds/kakuro/generator.h"
#include "kinds/kakuro/logic.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {
namespace {

class KakuroPuzzle final : public Puzzle {
 public:
  explicit KakuroPuzzle(Clues clues) : clues_(std::move(clues)), logic_(clues_) {}
  KakuroPuzzle(const KakuroPuzzle&) = delete;
  KakuroPuzzle& operator=(const KakuroPuzzle&) = delete;

  const Clues& clues() const { return clues_; }

  const Kind& kind() const override { return kakuro::kind(); }
  Size size() const override { return clues_.size; }
  const Logic& logic() const override { return logic_; }

  void state_rules(Rules& rules) const override {
    rules.declare(clues_.cell_count(), 1, kDigits, 2 * clues_.runs.size());
    for (const Run& run : clues_.runs) {
      const auto cells = run.cells();
      if (run.length > 1) {
        rules.add(Distinct{{cells.begin(), cells.end()}},
                  [&] { return cat(run_name(clues_, run), " must not repeat a digit"); });
      }
      if (run.has_sum()) {
        rules.add(Sum{{cells.begin(), cells.end()}, SmallList<8>(run.length, 1), run.sum},
                  [&] { return cat(run_name(clues_, run), " must add up to ", run.sum); });
      }
    }
  }

  std::vector<int> place_of(int cell) const override {
    return {clues_.cells[cell].row, clues_.cells[cell].col};
  }

  NumberGrid answer_grid(const Solution& solution) const override {
    NumberGrid grid(clues_.size);
    for (int cell = 0; cell < clues_.cell_count(); ++cell)
      grid[clues_.cells[cell]] = solution[cell] + 1;
    return grid;
  }

  /// The white cells, cut to their bounds, with the two sums over each. It does not say where a sum
  /// is written, as that moves when the grid turns.
  std::string canonical_form() const override {
    NumberGrid white(clues_.size);
    for (int cell = 0; cell < clues_.cell_count(); ++cell) white[clues_.cells[cell]] = cell + 1;
    white = white.cropped();
    LeastImage least;
    least.offer_all([&](Symmetry symmetry) {
      for (const char letter : cat(size_name(symmetry.apply(white.size)), ":")) {
        if (!least.put(letter)) return;
      }
      LeastImage::put_cells(white.size, symmetry, [&](int index) {
        const int cell = white.numbers[index] - 1;
        const auto put_sum = [&](bool down) {
          return least.put(
              cell < 0 ? 0 : clues_.runs[clues_.runs_of[cell][down ? kDown : kAcross]].sum + 1);
        };
        return put_sum(symmetry.transpose) && put_sum(!symmetry.transpose);
      });
    });
    return least.take();
  }

  void write_json(JsonWriter& out) const override { write_runs(out, clues_); }
  void write_solution(JsonWriter& out, const Solution& solution) const override {
    write_digits(out, clues_, solution);
  }
  Solution read_solution(const Json& answer) const override { return read_digits(answer, clues_); }
  std::string text(const Solution* solution) const override { return write_text(clues_, solution); }

  Point extent() const override {
    return {static_cast<double>(clues_.size.cols), static_cast<double>(clues_.size.rows)};
  }
  void draw(Canvas& canvas, const View& view) const override { kakuro::draw(clues_, canvas, view); }
  void draw_key(Canvas& canvas, int cell, int key, bool in_pencil) const override {
    draw_digits(canvas, clues_.cells[cell], bit(key), !in_pencil);
  }

  std::vector<std::string_view> special_rules() const override {
    if (clue_count() == clues_.run_count()) return {};
    return {"rules.kakuro.hidden"};
  }

  int clue_count() const override { return static_cast<int>(clues_.summed_runs().size()); }

  PuzzlePtr without_clue(int clue) const override {
    return with_sum(clues_.summed_runs()[clue], kNoSum);
  }

  PuzzlePtr with_false_clue(const Solution& solution, Random& random) const override {
    const int number = random.below(clues_.run_count());
    const Run& run = clues_.runs[number];
    int sum = 0;
    for (const int cell : run.cells()) sum += solution[cell] + 1;
    sum += random.pick(std::array{-2, -1, 1, 2});
    const bool plausible = run.length > 1 && sum <= kMaxSum && sum != kNoSum &&
                           !combinations(run.length, sum).sets.empty();
    return plausible ? with_sum(number, sum) : nullptr;
  }

 private:
  PuzzlePtr with_sum(int run, int sum) const {
    Clues changed = clues_;
    changed.runs[run].sum = sum;
    return make_puzzle(std::move(changed));
  }

  Clues clues_;
  KakuroLogic logic_;
};

}  // namespace

PuzzlePtr make_puzzle(Clues clues, Entries drawn) {
  for (const Run& run : clues.runs) {
    if (run.sum <= kMaxSum) continue;
    fail(cell_name(clues.head(run)), " has the sum ", run.sum, ", and the limit is ", kMaxSum);
  }
  auto puzzle = std::make_shared<KakuroPuzzle>(std::move(clues));
  puzzle->drawn_entries = std::move(drawn);
  return puzzle;
}

const Clues& clues_of(const Puzzle& puzzle) {
  return dynamic_cast<const KakuroPuzzle&>(puzzle).clues();
}

const Kind& kind() {
  static const Kind kakuro = {
      .name = "kakuro",
      .title = "Kakuro",
      .rules_text =
          "Write a digit from 1 to 9 in every white cell. Each run of white cells, across or down, "
          "must add up to its sum, and no digit may repeat within a run. A number above a diagonal "
          "is the sum of the run to its right, and a number below one is the sum of the run "
          "beneath it.",
      .default_size = {10, 10},
      .example_size = {5, 5},
      .ladder = ladder(),
      .forms = {{"text", claim_text},
                {"puzzlink", claim_urls({"kakuro"}, kMaxSide - 1, read_url), write_url}},
      .fields = {"rows", "cols", "runs"},
      .read_json = read_runs,
      .drafter = drafter,
      .fair_refutations = 7,
  };
  return kakuro;
}

}  // namespace gridsmith::internal::kakuro
