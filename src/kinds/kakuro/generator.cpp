#include "kinds/kakuro/generator.h"

#include <algorithm>

#include "core/random.h"
#include "engine/steer.h"
#include "kinds/kakuro/logic.h"
#include "kinds/kakuro/puzzle.h"

namespace gridsmith::internal::kakuro {
namespace {

constexpr int kLeaningMovesPerCell = 20;
/// In units of doubt. It gives about as many sums with one combination as published puzzles have.
constexpr double kLeaningTemperature = 6;
constexpr int kEditsPerWindowCell = 6;

/// How far a cell with these candidates is from solved: ten times the logarithm of their number.
int doubt(Mask candidates) {
  static constexpr std::array kByCount = {0, 0, 10, 16, 20, 23, 26, 28, 30, 32};
  return kByCount[count_bits(candidates)];
}

/// Distances are in units of doubt.
Tuning tuning_for(int cells) {
  return {.repair_temperature = 12,
          .repair_patience = 200 * cells,
          .harden_temperature = 10,
          .wanted_resistance = 3,
          .edits_to_give_up = 70 * cells,
          .edits_to_make_do = 70 * cells,
          .mends_per_clue = 20,
          .mend_patience = 600,
          .search_work = 8'000'000};
}

/// Digits under edit, and the sums that follow them. Edits come many at a time in a window, the two
/// runs of one cell. All that does not depend on the window is deduced once, so each costs only its
/// own consequences.
class KakuroDraft final : public Draft {
 public:
  /// Shows every sum of `layout` as `answer` has it.
  KakuroDraft(Clues layout, Solution answer)
      : clues_(std::move(layout)), answer_(std::move(answer)), used_(clues_.runs.size()) {
    for (int run = 0; run < clues_.run_count(); ++run) {
      for (const int cell : clues_.runs[run].cells()) used_[run] |= bit(answer_[cell]);
      set_shown(run, true);
    }
  }

  const Clues& clues() const { return clues_; }
  const Logic& logic() const override { return logic_; }
  const Solution& answer() const override { return answer_; }

  bool edit(const Domains& open, Random& random) override {
    if (edits_left_ == 0) open_window(pick_open(open, random));
    return edit_in_window(random);
  }

  bool edit_anywhere(Random& random) override {
    if (edits_left_ == 0) open_window(random.below(clues_.cell_count()));
    return edit_in_window(random);
  }

  void undo() override {
    if (undoings_.size() == edits_before_window_) close_window();
    apply(undoings_.back());
    undoings_.pop_back();
  }

  int clue_count() const override { return clues_.run_count(); }
  bool is_shown(int run) const override { return clues_.runs[run].has_sum(); }

  void set_shown(int run, bool shown) override {
    close_window();
    clues_.runs[run].sum = shown ? digit_sum(used_[run]) : kNoSum;
  }

  std::vector<int> variables_near(int run) const override {
    std::vector<int> cells;
    for (const int cell : clues_.runs[run].cells()) {
      const auto crossing = clues_.runs[clues_.crossing(run, cell)].cells();
      cells.insert(cells.end(), crossing.begin(), crossing.end());
    }
    return cells;
  }

  /// By the techniques of one run alone, so levels above hard add nothing.
  void settle(Propagator& propagator, Level level, Domains& open) override {
    level = std::min(level, Level::kHard);
    std::optional<RunSettler>& settler = settlers_[static_cast<size_t>(level)];
    if (!settler) settler.emplace(clues_, level, propagator.budget());
    if (outside_level_ != level) settler->settle_without(window_runs_, outside_);
    outside_level_ = level;
    settler->settle_from(window_runs_, open = outside_);
  }

  int distance(const Domains& open) const override {
    int total = 0;
    for (const Mask candidates : open) total += doubt(candidates);
    return total;
  }

  /// Nudges the digits toward sums that say a lot: few combinations make them.
  void lean_to_telling_sums(Random& random, Budget& budget) {
    const int moves = kLeaningMovesPerCell * clues_.cell_count();
    budget.spend(int64_t{40} * moves);
    for (int move = 0; move < moves; ++move) {
      const std::optional<Edit> edit = propose(random.below(clues_.cell_count()), random);
      if (!edit) continue;
      const int before = vagueness_around(*edit);
      const Edit undo = apply(*edit);
      if (!keeps_move(vagueness_around(*edit) - before, kLeaningTemperature, random)) apply(undo);
    }
  }

 private:
  /// A new value for a cell. Where one of the cell's runs has that value, the two cells swap.
  struct Edit {
    int cell = 0;
    int value = 0;
    std::optional<int> partner;
  };

  bool edit_in_window(Random& random) {
    --edits_left_;
    const std::optional<Edit> edit = propose(random.pick(window_cells_), random);
    if (!edit || (edit->partner && std::ranges::count(window_cells_, *edit->partner) == 0)) {
      return false;
    }
    undoings_.push_back(apply(*edit));
    return true;
  }

  void open_window(int centre) {
    close_window();
    window_cells_ = {centre};
    for (const int run : clues_.runs_of[centre]) {
      for (const int cell : clues_.runs[run].cells()) {
        if (cell != centre) window_cells_.push_back(cell);
        window_runs_.push_back(clues_.crossing(run, cell));
      }
    }
    edits_left_ = kEditsPerWindowCell * static_cast<int>(window_cells_.size());
    edits_before_window_ = undoings_.size();
  }

  void close_window() {
    edits_left_ = 0;
    window_runs_.clear();
    outside_level_.reset();
  }

  /// The doubt that the sums alone leave in the runs of an edit's cells.
  int vagueness_around(const Edit& edit) const {
    const auto allowed = [&](int run) {
      return combinations(clues_.runs[run].length, clues_.runs[run].sum).allowed[0];
    };
    int total = 0;
    const auto add_runs_of = [&](int edited) {
      for (const int run : clues_.runs_of[edited]) {
        const Mask digits = allowed(run);
        for (const int cell : clues_.runs[run].cells()) {
          total += doubt(digits & allowed(clues_.crossing(run, cell)));
        }
      }
    };
    add_runs_of(edit.cell);
    if (edit.partner) add_runs_of(*edit.partner);
    return total;
  }

  /// A random edit of `cell` that repeats no digit in a run, if the one drawn is such.
  std::optional<Edit> propose(int cell, Random& random) const {
    const int value = (answer_[cell] + random.between(1, kDigits - 1)) % kDigits;
    const auto [across, down] = clues_.runs_of[cell];
    const bool in_across = has(used_[across], value);
    const bool in_down = has(used_[down], value);
    if (in_across && in_down) return std::nullopt;
    if (!in_across && !in_down) return Edit{cell, value};

    const int run = in_across ? across : down;
    const auto cells = clues_.runs[run].cells();
    const int partner = *std::find_if(cells.begin(), cells.end(),
                                      [&](int other) { return answer_[other] == value; });
    if (has(used_[clues_.crossing(run, partner)], answer_[cell])) return std::nullopt;
    return Edit{cell, value, partner};
  }

  /// Returns the edit that undoes it.
  Edit apply(const Edit& edit) {
    const int old_value = answer_[edit.cell];
    set(edit.cell, edit.value);
    if (edit.partner) set(*edit.partner, old_value);
    return {edit.cell, old_value, edit.partner};
  }

  // Halfway through a swap a run has one digit twice, which toggling bits takes in its stride.
  void set(int cell, int value) {
    for (const int run : clues_.runs_of[cell]) {
      used_[run] ^= bit(answer_[cell]) ^ bit(value);
      if (clues_.runs[run].has_sum()) clues_.runs[run].sum += value - answer_[cell];
    }
    answer_[cell] = value;
  }

  Clues clues_;
  Solution answer_;
  KakuroLogic logic_{clues_};
  /// The digits of each run.
  std::vector<Mask> used_;
  std::vector<Edit> undoings_;
  /// By level, up to hard.
  std::array<std::optional<RunSettler>, 3> settlers_;

  std::vector<int> window_cells_;
  /// Every run through one of those cells.
  std::vector<int> window_runs_;
  int edits_left_ = 0;
  size_t edits_before_window_ = 0;
  /// What the other runs give at this level, if that is known.
  std::optional<Level> outside_level_;
  Domains outside_;
};

std::optional<Solution> random_answer(const Clues& layout, Random& random) {
  // Cells between long runs have the least choice, so they go first.
  const auto crowd = [&](int cell) {
    const auto [across, down] = layout.runs_of[cell];
    return layout.runs[across].length + layout.runs[down].length;
  };
  std::vector<int> order = random.permutation(layout.cell_count());
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return crowd(a) > crowd(b); });
  Solution answer(layout.cells.size());
  std::vector<Mask> used(layout.runs.size());
  for (const int cell : order) {
    const auto [across, down] = layout.runs_of[cell];
    const Mask free = kAllDigits & ~used[across] & ~used[down];
    if (free == 0) return std::nullopt;
    answer[cell] = random.member(free);
    used[across] |= bit(answer[cell]);
    used[down] |= bit(answer[cell]);
  }
  return answer;
}

/// Harder levels get more open grids. Small grids need a wider range to have any choice of layout.
double draw_openness(Size size, Level level, Random& random) {
  const double spread = 20.0 / size.area();
  const double least = (0.125 + spread / 4) * static_cast<int>(level) - spread;
  return least + (0.5 + 2 * spread) * random.fraction();
}

std::optional<Drafted> draft_puzzle(const Request& request, Random& random, Budget& budget) {
  const Level level = request.level ? *request.level : random.pick(kLevels);
  const Size size = request.size;
  const double openness = draw_openness(size, level, random);
  std::optional<Clues> layout = draw_layout(size, openness, random, budget);
  if (!layout) return std::nullopt;
  const bool sifted = level == Level::kExtreme && layout->cell_count() <= kTinyCells;
  std::optional<Solution> answer =
      sifted ? sift_tiny_extreme(*layout, random, budget) : random_answer(*layout, random);
  if (!answer) return std::nullopt;
  KakuroDraft draft(*std::move(layout), *std::move(answer));
  Steerer steerer(draft, tuning_for(draft.clues().cell_count()), random, budget);
  if (!sifted) draft.lean_to_telling_sums(random, budget);
  const bool done = sifted ? !request.minimal || steerer.minimise(level)
                           : steerer.reach(level, request.minimal, aim_of(request));
  if (!done) return std::nullopt;
  return Drafted{make_puzzle(draft.clues()), draft.answer()};
}

}  // namespace

Drafter drafter(const Request& request) {
  const Size size = request.size;
  if (std::min(size.rows, size.cols) < kMinGeneratedSide ||
      std::max(size.rows, size.cols) > kMaxGeneratedSide) {
    fail("Kakuro is generated with sides from ", kMinGeneratedSide, " to ", kMaxGeneratedSide,
         ", counting the top row and the left column; ", size_name(size), " is not");
  }
  return
      [request](Random& random, Budget& budget) { return draft_puzzle(request, random, budget); };
}

}  // namespace gridsmith::internal::kakuro
