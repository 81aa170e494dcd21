#include "cages/generator.h"

#include <numeric>

#include "engine/steer.h"
#include "latin/givens.h"

namespace gridsmith::internal::cages {
namespace {

/// What each cage of one cell too many, and each cage too many or too few, adds to the dullness.
constexpr double kDullnessOfLoneCell = 1000;
constexpr double kDullnessOfCount = 0.3;

Tuning tuning_for(int side) {
  const int cells = side * side;
  return {.repair_temperature = 3,
          .repair_patience = 4 * cells,
          .harden_temperature = 10,
          .wanted_resistance = 0,
          .edits_to_give_up = 4 * cells,
          .mends_per_clue = 10,
          .mend_patience = 2 * cells,
          .search_work = 8'000'000};
}

/// Cuts cells into cages at random.
class Cutter {
 public:
  Cutter(const Style& style, const Cages& family, const Solution& solution)
      : style_(style),
        side_(family.houses().side()),
        is_distinct_(family.is_distinct()),
        solution_(solution) {}

  /// Adds the cages to `list`. Each starts where the fewest cells are left round it, so that few
  /// are left alone.
  void cut(SmallList<16> cells, Random& random, std::vector<Cage>& list) const {
    latin::CellSet free;
    for (const int cell : cells) free.add(cell);
    random.shuffle(cells);
    const auto room = [&](int cell) {
      int count = 0;
      latin::for_each_neighbour(cell, side_, [&](int next) { count += free.has(next) ? 1 : 0; });
      return count;
    };
    while (!cells.empty()) {
      list.push_back(grow(*std::ranges::min_element(cells, {}, room), free, random));
      cells.erase(
          std::remove_if(cells.begin(), cells.end(), [&](int cell) { return !free.has(cell); }),
          cells.end());
    }
  }

 private:
  int draw_size(Random& random) const {
    const std::vector<double>& weights = style_.size_weights;
    double left = random.fraction() * std::accumulate(weights.begin(), weights.end(), 0.0);
    size_t index = 0;
    while (index + 1 < weights.size() && (left -= weights[index]) >= 0) ++index;
    return std::min(static_cast<int>(index) + 2, side_);
  }

  Cage grow(int seed, latin::CellSet& free, Random& random) const {
    Cage cage = {{seed}};
    free.toggle(seed);
    unsigned used = bit(solution_[seed]);
    for (const int size = draw_size(random); cage.size() < size;) {
      SmallList<16> options;
      for (const int cell : cage.cells) {
        latin::for_each_neighbour(cell, side_, [&](int next) {
          if (free.has(next) && !(is_distinct_ && has(used, solution_[next])))
            options.push_back(next);
        });
      }
      if (options.empty()) break;
      cage.cells.push_back(random.pick(options));
      free.toggle(cage.cells.back());
      used |= bit(solution_[cage.cells.back()]);
    }
    while (!style_.label(cage, digits_in(cage, solution_), random)) {
      free.toggle(cage.cells.back());
      cage.cells.pop_back();
    }
    std::ranges::sort(cage.cells);
    return cage;
  }

  const Style& style_;
  int side_;
  bool is_distinct_;
  const Solution& solution_;
};

/// What all drafts of one request share.
struct Setup {
  Request request;
  const latin::Variant& variant;
  latin::Grid blank;
  Style style;
  Interval givens;
};

/// Its clues go by cell: first that of the cage which starts there, and then its given.
class CageDraft final : public Draft {
 public:
  CageDraft(const Setup& setup, Solution answer, Random& random)
      : style_(setup.style), answer_(std::move(answer)), logic_(setup.variant, setup.blank.copy()) {
    SmallList<16> cells(area_);
    std::iota(cells.begin(), cells.end(), 0);
    cutter_.cut(cells, random, cages_);
    show_cages();
    join_lone_cells(random);
    usual_count_ = static_cast<int>(cages_.size());
    logic_.givens().assign(area_, 0);
    const int givens = random.between(setup.givens.least, setup.givens.most);
    for (int given = 0; given < givens;) {
      const int clue = area_ + random.below(area_);
      given += is_shown(clue) ? 0 : 1;
      set_shown(clue, true);
    }
  }

  const Logic& logic() const override { return logic_; }
  const Solution& answer() const override { return answer_; }

  bool edit(const Domains& open, Random& random) override {
    return recut(pick_open(open, random), random);
  }
  bool edit_anywhere(Random& random) override { return recut(random.below(area_), random); }
  void undo() override {
    cages_.resize(cages_.size() - edits_.back().added);
    cages_.insert(cages_.end(), edits_.back().removed.begin(), edits_.back().removed.end());
    // Earlier edits must find their own cages last.
    for (const auto& [from, to] : edits_.back().moves) std::swap(cages_[from], cages_[to]);
    edits_.pop_back();
    show_cages();
  }

  int clue_count() const override { return 2 * area_; }
  bool is_shown(int clue) const override {
    if (clue >= area_) return logic_.grid().givens[clue - area_] != 0;
    const Cage& cage = family_.list()[family_.owners()[clue]];
    return cage.cells.front() == clue && family_.has_clue(cage);
  }
  void set_shown(int clue, bool shown) override {
    if (clue >= area_) {
      logic_.givens()[clue - area_] = shown ? answer_[clue - area_] + 1 : 0;
    } else if (hidden_.has(clue) == shown) {
      hidden_.toggle(clue);
      show_cages();
    }
  }
  std::vector<int> variables_near(int clue) const override {
    // A second solution most often exchanges the digits that are there with some others.
    const Cage& cage = cages_[family_.owners()[clue % area_]];
    std::vector<int> near;
    for (const int cell : cage.cells)
      std::ranges::copy(logic_.houses().peers(cell), std::back_inserter(near));
    near.insert(near.end(), cage.cells.begin(), cage.cells.end());
    return near;
  }

  double dullness() const override {
    const auto strays = static_cast<double>(std::ssize(cages_) - usual_count_);
    return kDullnessOfLoneCell * excess_lone_cells() + kDullnessOfCount * strays * strays;
  }

  PuzzlePtr puzzle() {
    std::ranges::sort(cages_, {}, &Cage::first_cell);
    show_cages();
    return latin::make_puzzle(logic_.variant(), logic_.grid().copy());
  }

 private:
  struct Edit {
    absl::InlinedVector<Cage, 3> removed;
    absl::InlinedVector<std::pair<size_t, size_t>, 3> moves;
    size_t added = 0;
  };

  int excess_lone_cells() const {
    const auto lone = static_cast<int>(std::ranges::count(cages_, 1, &Cage::size));
    return std::max(0, lone - static_cast<int>(style_.lone_share * area_));
  }

  void join_lone_cells(Random& random) {
    for (int tries = 0; tries < 2 * area_ && excess_lone_cells() > 0; ++tries) {
      SmallList<16> lone;
      for (const Cage& cage : cages_) {
        if (cage.size() == 1) lone.push_back(cage.first_cell());
      }
      const int before = excess_lone_cells();
      if (recut(random.pick(lone), random) && excess_lone_cells() > before) undo();
    }
  }

  /// Cuts the cell's cage and up to two beside it anew, which may split, merge or relabel them.
  bool recut(int cell, Random& random) {
    SmallList<4> chosen = {family_.owners()[cell]};
    latin::for_each_neighbour(cell, logic_.houses().side(), [&](int next) {
      const int other = family_.owners()[next];
      if (std::ranges::count(chosen, other) == 0) chosen.push_back(other);
    });
    random.shuffle(std::span(chosen).subspan(1));
    chosen.resize(std::min<size_t>(chosen.size(), random.between(1, 3)));
    std::ranges::sort(chosen, std::greater());

    Edit& edit = edits_.emplace_back();
    SmallList<16> cells;
    for (const int position : chosen) {
      std::swap(cages_[position], cages_.back());
      edit.moves.insert(edit.moves.begin(), {position, cages_.size() - 1});
      edit.removed.insert(edit.removed.begin(), cages_.back());
      cells.insert(cells.end(), cages_.back().cells.begin(), cages_.back().cells.end());
      cages_.pop_back();
    }
    const size_t kept = cages_.size();
    cutter_.cut(cells, random, cages_);
    edit.added = cages_.size() - kept;
    const bool is_same = std::is_permutation(cages_.begin() + kept, cages_.end(),
                                             edit.removed.begin(), edit.removed.end());
    is_same ? undo() : show_cages();
    return !is_same;
  }

  void show_cages() {
    if (hidden_.empty()) return family_.assign(cages_);
    std::vector<Cage> shown = cages_;
    for (Cage& cage : shown) {
      if (hidden_.has(cage.cells.front()) && family_.has_clue(cage))
        cage = family_.without_clue(cage);
    }
    family_.assign(shown);
  }

  const Style& style_;
  Solution answer_;
  latin::LatinLogic logic_;
  Cages& family_ = static_cast<Cages&>(*logic_.family());
  int area_ = logic_.houses().area();
  Cutter cutter_{style_, family_, answer_};
  /// With all their clues.
  std::vector<Cage> cages_;
  int usual_count_ = 0;
  latin::CellSet hidden_;
  std::vector<Edit> edits_;
};

std::optional<Drafted> draft(const Setup& setup, Random& random, Budget& budget) {
  const Request& request = setup.request;
  std::optional<Solution> solution =
      latin::random_solution({setup.variant, {setup.blank.houses}}, random, budget);
  if (!solution) return std::nullopt;
  CageDraft draft(setup, *std::move(solution), random);
  const Level level = request.level ? *request.level : kLevels[random.below(kLevels.size() - 1)];
  Steerer steerer(draft, tuning_for(request.size.rows), random, budget);
  if (!steerer.reach(level, request.minimal, aim_of(request))) return std::nullopt;

  PuzzlePtr puzzle = draft.puzzle();
  const latin::Givens& givens = latin::grid_of(*puzzle).givens;
  const bool wants_start = request.options.contains(latin::kObviousStartOption.name);
  if (!setup.givens.holds(static_cast<int>(std::ssize(givens) - std::ranges::count(givens, 0))) ||
      (wants_start && !latin::has_obvious_start(*puzzle)))
    return std::nullopt;
  return Drafted{std::move(puzzle), draft.answer(), wants_start || setup.givens.most > 0};
}

}  // namespace

Drafter make_drafter(const Request& request, const latin::Variant& variant, latin::Grid blank,
                     Style style) {
  const bool wants_givens = request.options.contains(latin::kGivensOption.name);
  const Interval givens = wants_givens ? latin::givens_possible(request, blank) : Interval{0, 0};
  const auto setup = std::make_shared<const Setup>(
      Setup{request, variant, std::move(blank), std::move(style), givens});
  return [setup](Random& random, Budget& budget) { return draft(*setup, random, budget); };
}

}  // namespace gridsmith::internal::cages
