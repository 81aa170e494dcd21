#include "kinds/hashi/generator.h"

#include <algorithm>
#include <cstdlib>

#include "engine/search.h"
#include "engine/steer.h"
#include "kinds/hashi/puzzle.h"

namespace gridsmith::internal::hashi {
namespace {

constexpr int kSmallestSide = 5;
constexpr int kLargestSide = 30;
/// Extreme puzzles are rare, and each try costs more on a larger grid. So a grid with a longer side
/// than this grows around a small extreme puzzle.
constexpr int kLargestCore = 10;
/// The least room beside a core in which islands grow well.
constexpr int kCoreMargin = 3;
constexpr int kSurroundingsPerCore = 300;

// These give about the spread of numbers that published puzzles have.
constexpr double kLoopChance = 0.8;
constexpr double kDoubleChance = 0.25;

/// How many rows and columns apart two islands may be to count as near.
constexpr int kReach = 3;

Tuning tuning_for(Level level, Size size, int pairs, bool minimal) {
  // Mending favours numbers that give much away, so it is held to the score. A small grid is not
  // worth that: up to medium a new draft is quicker, and above it little is lost.
  static constexpr std::array kSlackTimesArea = {0.08, 0.1, 3.0, 60.0};
  const int area = size.area();
  const bool small = area <= (level <= Level::kMedium ? 9 * 9 : 12 * 12);
  const bool slow_to_grade =
      level == Level::kExtreme || (level == Level::kExpert && area > 20 * 20);
  std::optional<double> slack;
  if (!small && !slow_to_grade) slack = kSlackTimesArea[static_cast<size_t>(level)] / area;
  return {.repair_guide = Level::kExpert,
          .repair_temperature = 0.2,
          // An edit that opens no move can only spoil earlier ones. One in ten is kept, to leave
          // dead ends.
          .edit_cost = 0.46,
          .repair_patience = 8 * pairs,
          .harden_guide = Level::kEasy,
          .harden_temperature = 2,
          // Hiding numbers hardens enough.
          .edits_to_give_up = minimal ? 0 : 8 * pairs,
          .mends_per_clue = small && level <= Level::kMedium ? 0 : 200,
          .mend_patience = 50,
          .score_slack = slack,
          .search_work = 50'000'000};
}

/// Fixed islands, and bridges under edit that keep every rule and from which the numbers follow.
class HashiDraft final : public Draft {
 public:
  /// Adds some loops to the layout's tree and doubles some bridges, outside its core.
  HashiDraft(Layout layout, Random& random)
      : grid_(std::move(layout.grid)),
        answer_(std::move(layout.bridges)),
        core_pairs_(std::move(layout.core_pairs)),
        random_(random),
        shown_(clue_count()) {
    for (const int pair : random_.permutation(grid_.network.pair_count())) {
      if (std::ranges::binary_search(core_pairs_, pair)) continue;
      if (answer_[pair] > 0 || (!is_crossed(pair) && random_.chance(kLoopChance))) {
        answer_[pair] = draw_bridges(kSomeBridge);
      }
    }
    for (int island = 0; island < clue_count(); ++island) set_shown(island, true);
  }

  int pair_count() const { return grid_.network.pair_count(); }
  Drafted finish() { return {std::make_shared<HashiPuzzle>(std::move(grid_)), std::move(answer_)}; }

  const Logic& logic() const override { return logic_; }
  const Solution& answer() const override { return answer_; }

  /// Gives a pair another number of bridges, takes away what that crosses, and keeps the islands
  /// connected with one new bridge for each that went. All values stay within `open`.
  bool edit(const Domains& open, Random& random) override {
    const int pair = pick_open(open, random);
    const int bridges = draw_bridges(open[pair] & ~bit(answer_[pair]));
    edit_starts_.push_back(changed_.size());
    bool connected = true;
    if (bridges == 0) {
      connected = remove(pair, open);
    } else {
      change(pair, bridges);
      for (const int other : grid_.network.crossings(pair)) {
        if (answer_[other] > 0) connected = connected && remove(other, open);
      }
    }
    if (!connected) undo();
    return connected;
  }

  bool edit_anywhere(Random& random) override { return edit(anything_, random); }

  void undo() override {
    for (; changed_.size() > edit_starts_.back(); changed_.pop_back(), former_.pop_back()) {
      set(changed_.back(), former_.back());
    }
    edit_starts_.pop_back();
  }

  int clue_count() const override { return grid_.network.island_count(); }
  bool is_shown(int island) const override { return shown_[island]; }

  void set_shown(int island, bool shown) override {
    shown_[island] = shown;
    int bridges = 0;
    for (const int pair : grid_.network.pairs_of(island)) bridges += answer_[pair];
    grid_.clues.islands[island].number = shown ? bridges : kUnnumbered;
  }

  std::vector<int> variables_near(int centre) const override {
    const auto is_near = [&](int island) {
      return std::abs(grid_.cell(island).row - grid_.cell(centre).row) <= kReach &&
             std::abs(grid_.cell(island).col - grid_.cell(centre).col) <= kReach;
    };
    std::vector<int> pairs;
    for (int pair = 0; pair < grid_.network.pair_count(); ++pair) {
      if (std::ranges::any_of(grid_.network.ends(pair), is_near)) pairs.push_back(pair);
    }
    return pairs;
  }

  std::span<const int> variables_of(int island) const override {
    return grid_.network.pairs_of(island);
  }

  /// A core counts as solved, so it is never edited.
  void settle(Propagator& propagator, Level level, Domains& open) override {
    open = logic_.start();
    for (const int pair : core_pairs_) open[pair] = bit(answer_[pair]);
    propagator.settle(open, level);
  }

  /// An edit changes numbers that earlier deductions may rest on. Few do, so going on as if none
  /// did repairs every stuck place in one pass.
  void carry_on(Propagator& propagator, Level level, Domains& open) override {
    propagator.settle(open, level, std::span(changed_).subspan(edit_starts_.back()));
  }

 private:
  int draw_bridges(Mask allowed) {
    if (is_single(allowed)) return lowest_bit(allowed);
    return random_.chance(kDoubleChance) ? most(allowed) : fewest(allowed);
  }

  bool is_crossed(int pair) const {
    return std::ranges::any_of(grid_.network.crossings(pair),
                               [&](int other) { return answer_[other] > 0; });
  }

  void set(int pair, int bridges) {
    answer_[pair] = bridges;
    for (const int island : grid_.network.ends(pair)) set_shown(island, is_shown(island));
  }

  void change(int pair, int bridges) {
    changed_.push_back(pair);
    former_.push_back(answer_[pair]);
    set(pair, bridges);
  }

  bool remove(int pair, const Domains& open) {
    if (!has(open[pair], 0)) return false;
    change(pair, 0);
    const int side = cut_off_side(pair);
    if (side < 0) return true;

    int link = -1;
    int links = 0;
    for (const int island : sides_[side]) {
      for (const int other : grid_.network.pairs_of(island)) {
        if (other == pair || answer_[other] > 0 || open[other] == kNoBridge) continue;
        if (side_of_[grid_.network.far_end(other, island)] == side || is_crossed(other)) continue;
        if (random_.below(++links) == 0) link = other;
      }
    }
    if (links > 0) change(link, draw_bridges(open[link] & kSomeBridge));
    return links > 0;
  }

  /// Which of `sides_` holds the islands that lose their connection without `pair`, or -1.
  /// Spreading from both ends in turn stops as soon as the smaller side is whole.
  int cut_off_side(int pair) {
    side_of_.assign(grid_.network.island_count(), -1);
    for (const int side : {0, 1}) {
      sides_[side].assign(1, grid_.network.ends(pair)[side]);
      side_of_[sides_[side].front()] = side;
    }
    for (size_t turn = 0;; ++turn) {
      const int side = static_cast<int>(turn % 2);
      if (turn / 2 == sides_[side].size()) return side;
      const int island = sides_[side][turn / 2];
      for (const int other : grid_.network.pairs_of(island)) {
        const int neighbour = grid_.network.far_end(other, island);
        if (answer_[other] == 0 || side_of_[neighbour] == side) continue;
        if (side_of_[neighbour] >= 0) return -1;
        side_of_[neighbour] = side;
        sides_[side].push_back(neighbour);
      }
    }
  }

  Grid grid_;
  Solution answer_;
  HashiLogic logic_{grid_};
  const Domains anything_ = Domains(answer_.size(), kAnyBridges);
  std::vector<int> core_pairs_;
  Random& random_;
  /// Halfway through an edit a number may be 0, which reads as none.
  std::vector<bool> shown_;
  /// Every change that stands, as its pair and former bridges, and where each edit's changes start.
  std::vector<int> changed_;
  std::vector<int> former_;
  std::vector<size_t> edit_starts_;
  std::array<std::vector<int>, 2> sides_;
  std::vector<int8_t> side_of_;
};

std::optional<Drafted> steered_draft(Size size, Level level, bool minimal, const Aim& aim,
                                     Random& random, Budget& budget) {
  std::optional<Layout> layout;
  while (!layout) layout = grow_layout(size, random, budget);
  HashiDraft draft(std::move(*layout), random);
  const Tuning tuning = tuning_for(level, size, draft.pair_count(), minimal);
  if (!Steerer(draft, tuning, random, budget).reach(level, minimal, aim)) return std::nullopt;
  return draft.finish();
}

int core_side(int side) {
  return side <= kLargestCore ? side : std::min(kLargestCore, side - kCoreMargin);
}

bool is_extreme(const Logic& logic, Budget& budget) {
  return search(logic, logic.start(), 2, budget).size() == 1 &&
         !Propagator(logic, budget).finishes(Level::kExpert);
}

// The surroundings may give the core a second solution or a way in, so each is checked.
std::optional<Drafted> draft_around_core(Size size, const Aim& aim, Random& random,
                                         Budget& budget) {
  const Size core_size = {core_side(size.rows), core_side(size.cols)};
  const auto core =
      steered_draft(core_size, Level::kExtreme, /*minimal=*/false, aim, random, budget);
  for (int tries = 0; core && tries < kSurroundingsPerCore; ++tries) {
    auto layout = grow_layout_around(grid_of(*core->puzzle), core->solution, size, random, budget);
    if (!layout) continue;
    HashiDraft draft(std::move(*layout), random);
    const Tuning tuning = tuning_for(Level::kMedium, size, draft.pair_count(), /*minimal=*/false);
    if (!Steerer(draft, tuning, random, budget).repair(Level::kMedium)) continue;
    if (is_extreme(draft.logic(), budget)) return draft.finish();
  }
  return std::nullopt;
}

std::optional<Drafted> draft_puzzle(const Request& request, Random& random, Budget& budget) {
  const Level level = request.level ? *request.level : random.pick(kLevels);
  const Size size = request.size;
  const bool needs_core =
      level == Level::kExtreme && !request.minimal && std::max(size.rows, size.cols) > kLargestCore;
  const Aim aim = aim_of(request);
  return needs_core ? draft_around_core(size, aim, random, budget)
                    : steered_draft(size, level, request.minimal, aim, random, budget);
}

}  // namespace

Drafter drafter(const Request& request) {
  const auto [rows, cols] = request.size;
  if (std::min(rows, cols) < kSmallestSide || std::max(rows, cols) > kLargestSide) {
    fail("Hashi is generated with ", kSmallestSide, " to ", kLargestSide, " cells a side, not ",
         size_name(request.size));
  }
  return
      [request](Random& random, Budget& budget) { return draft_puzzle(request, random, budget); };
}

}  // namespace gridsmith::internal::hashi
