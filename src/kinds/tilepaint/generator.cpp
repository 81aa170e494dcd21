#include "kinds/tilepaint/generator.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/search.h"
#include "engine/steer.h"
#include "kinds/tilepaint/logic.h"
#include "kinds/tilepaint/puzzle.h"

namespace gridsmith::internal::tilepaint {
namespace {

constexpr int kSmallestSide = 5;
constexpr int kLargestSide = 30;

/// The range of the mean tile, in cells.
constexpr double kLeastMean = 3;
constexpr double kGreatestMean = 4.5;

/// A draft whose proof of uniqueness would cost more than this is dropped.
constexpr int64_t kProofWork = 50'000'000;

/// A stretch of one colour in a line is dull for each cell past this length.
constexpr int kLivelyStretch = 6;
constexpr int kPlainLineDullness = 20;

constexpr double kFlipChance = 0.15;
/// Most wall moves are not allowed, and a draw costs less than finding where to draw.
constexpr int kDrawsPerEdit = 24;

Tuning tuning_for(int tiles, bool minimal) {
  // Hiding sums hardens too, and by itself enough unless the tiles are few.
  const bool hardens = !minimal || tiles <= 70;
  return {.repair_guide = Level::kExpert,
          .repair_temperature = 0.5,
          .repair_patience = 40 * tiles,
          .harden_temperature = 0.4,
          .wanted_resistance = 0.3,
          .edits_to_give_up = hardens ? 5000 : 0,
          .edits_to_make_do = minimal ? 0 : 500,
          .hidden_share = 0.4,
          .minimise_guide = Level::kExpert,
          // Every line bears on all that cross it, so one mend frees sums all over the grid.
          .mends_per_sweep = 1,
          .mend_patience = 40 * tiles,
          .search_work = 2'000'000};
}

/// A painted tiling under edit, and the sums that follow its paint.
class TileDraft final : public Draft {
 public:
  /// With `keeps_picture`, no edit changes the colour of a cell.
  TileDraft(Tiling tiling, Solution paint, bool keeps_picture)
      : clues_{std::move(tiling), {}},
        paint_(std::move(paint)),
        keeps_picture_(keeps_picture),
        painted_(clues_.tiling.line_count()),
        dullness_(painted_.size()) {
    clues_.sums.assign(painted_.size(), 0);
    for (int line = 0; line < clues_.tiling.line_count(); ++line) recount(line);
  }

  const Logic& logic() const override { return logic_; }
  const Solution& answer() const override { return paint_; }

  bool edit(const Domains& open, Random& random) override {
    const std::vector<OpenLine> lines = open_lines(open);
    for (int draw = 0; draw < kDrawsPerEdit; ++draw) {
      if (edit_at(cell_to_edit(lines, open, random), random)) return true;
    }
    return false;
  }

  bool edit_anywhere(Random& random) override {
    return edit_at(random.below(tiling().size().area()), random);
  }

  void undo() override {
    apply(undoings_.back());
    undoings_.pop_back();
  }

  int clue_count() const override { return tiling().line_count(); }
  bool is_shown(int line) const override { return clues_.sums[line].has_value(); }
  void set_shown(int line, bool shown) override {
    clues_.sums[line] = shown ? LineSum(painted_[line]) : std::nullopt;
  }

  std::vector<int> variables_near(int line) const override {
    std::vector<int> tiles;
    for (const Part part : tiling().parts(line)) tiles.push_back(part.tile);
    return tiles;
  }

  /// The open tiles, and the least gap, which rewards edits that bring the next move nearer.
  int distance(const Domains& open) const override {
    const std::vector<OpenLine> lines = open_lines(open);
    return Draft::distance(open) +
           (lines.empty() ? 0 : std::ranges::min(lines, {}, &OpenLine::gap).gap);
  }

  /// For extreme, the open tiles that the easy level finds no fault with in the wrong colour.
  int resistance(Propagator& propagator, Level level, const Domains& open) const override {
    if (level != Level::kExtreme) return Draft::distance(open);
    int unrefuted = 0;
    Domains trial;
    for (int tile = 0; tile < std::ssize(open); ++tile) {
      if (open[tile] != kOpen) continue;
      trial = open;
      trial[tile] = bit(1 - paint_[tile]);
      unrefuted += propagator.settle(trial, Level::kEasy, std::array{tile}) ? 1 : 0;
    }
    return unrefuted;
  }

  /// It rises with long stretches of one colour, lines of one colour, and a painted share far from
  /// half. A picture is never dull.
  double dullness() const override {
    if (keeps_picture_) return 0;
    const int excess = std::max(0, imbalance() - tiling().size().area() / 30);
    return std::accumulate(dullness_.begin(), dullness_.end(), 2 * excess);
  }

  /// Whether about half is painted, and no line is of one colour.
  bool is_presentable() const {
    if (keeps_picture_) return true;
    for (int line = 0; line < tiling().line_count(); ++line) {
      if (painted_[line] == 0 || painted_[line] == tiling().length(line)) return false;
    }
    return imbalance() <= tiling().size().area() / 14;
  }

  /// Built anew, to number the tiles in reading order.
  Drafted finish() const {
    Tiling tiles(tiling().size(), tiling().tiles());
    Solution paint(tiles.tile_count());
    for (int tile = 0; tile < tiles.tile_count(); ++tile) {
      paint[tile] = paint_[tiling().tile_at(tiles.cells(tile).front())];
    }
    return {std::make_shared<TilePuzzle>(Clues{std::move(tiles), clues_.sums}), std::move(paint)};
  }

 private:
  /// Gives a cell to another tile, or without one gives the cell's tile the other colour.
  struct Edit {
    int cell = 0;
    std::optional<int> taker;
  };

  /// A line with a shown sum and open tiles.
  struct OpenLine {
    int gap = 0;
    int line = 0;
  };

  const Tiling& tiling() const { return clues_.tiling; }

  std::vector<OpenLine> open_lines(const Domains& open) const {
    std::vector<OpenLine> lines;
    lines.reserve(clue_count());
    for (int line = 0; line < clue_count(); ++line) {
      if (!is_shown(line)) continue;
      const Remainder left = remainder_of(clues_, line, open);
      if (left.need + left.slack > 0) lines.push_back({left.gap(), line});
    }
    return lines;
  }

  /// A cell of an open tile, most often in a line with a small gap.
  int cell_to_edit(std::span<const OpenLine> lines, const Domains& open, Random& random) const {
    if (lines.empty() || random.chance(0.1)) {
      return random.pick(tiling().cells(pick_open(open, random)));
    }
    OpenLine best = random.pick(lines);
    for (size_t i = 0; i < lines.size() / 2; ++i) {
      const OpenLine other = random.pick(lines);
      if (other.gap < best.gap) best = other;
    }
    for (;;) {
      const int cell = tiling().cell_in(best.line, random.below(tiling().length(best.line)));
      if (open[tiling().tile_at(cell)] == kOpen) return cell;
    }
  }

  /// Gives the cell's tile the other colour, or moves a wall of the cell.
  bool edit_at(int cell, Random& random) {
    const bool flips = !keeps_picture_ && random.chance(kFlipChance);
    const std::optional<Edit> edit = flips ? Edit{cell} : wall_move(cell, random);
    if (edit) undoings_.push_back(apply(*edit));
    return edit.has_value();
  }

  /// Nothing if the move that was drawn would leave a tile in pieces or of a bad size.
  std::optional<Edit> wall_move(int cell, Random& random) const {
    int other = beside(tiling().size(), cell, random.pick(kSides));
    if (other < 0) return std::nullopt;
    if (random.chance(0.5)) std::swap(cell, other);
    const int giver = tiling().tile_at(cell);
    const int taker = tiling().tile_at(other);
    if (giver == taker || std::ssize(tiling().cells(taker)) >= kLargestTile) return std::nullopt;
    if ((keeps_picture_ && paint_[giver] != paint_[taker]) || !can_give(cell)) return std::nullopt;
    return Edit{cell, taker};
  }

  /// Returns the edit that undoes it.
  Edit apply(Edit edit) {
    const int tile = tiling().tile_at(edit.cell);
    if (!edit.taker) {
      paint_[tile] ^= 1;
      for (const int line : tiling().lines(tile)) recount(line);
      return edit;
    }
    clues_.tiling.move(edit.cell, *edit.taker);
    if (paint_[tile] != paint_[*edit.taker]) {
      for (const int line : tiling().lines_through(edit.cell)) recount(line);
    }
    return {edit.cell, tile};
  }

  void recount(int line) {
    const int length = tiling().length(line);
    int painted = 0;
    int dullness = 0;
    int stretch = 0;
    int last = 0;
    for (int place = 0; place < length; ++place) {
      const int colour = paint_[tiling().tile_at(tiling().cell_in(line, place))];
      stretch = colour == last ? stretch + 1 : 1;
      last = colour;
      painted += colour;
      dullness += stretch > kLivelyStretch ? 1 : 0;
    }
    painted_[line] = painted;
    dullness_[line] = dullness + (stretch == length ? kPlainLineDullness : 0);
    if (clues_.sums[line]) clues_.sums[line] = painted;
  }

  /// Whether the cell's tile is still large enough and in one piece without it.
  bool can_give(int cell) const {
    const auto cells = tiling().cells(tiling().tile_at(cell));
    if (std::ssize(cells) <= kSmallestTile) return false;
    std::array<Cell, kLargestTile> rest;
    int count = 0;
    for (const int other : cells) {
      if (other != cell) rest[count++] = tiling().size().cell(other);
    }
    // Those before `reached` are connected to the first.
    int reached = 1;
    for (int from = 0; from < reached; ++from) {
      for (int to = reached; to < count; ++to) {
        const int steps =
            std::abs(rest[from].row - rest[to].row) + std::abs(rest[from].col - rest[to].col);
        if (steps == 1) std::swap(rest[to], rest[reached++]);
      }
    }
    return reached == count;
  }

  /// How many cells the painted ones are from half of all.
  int imbalance() const {
    // Each cell counts in its row and in its column.
    const int twice_painted = std::accumulate(painted_.begin(), painted_.end(), 0);
    return std::abs(twice_painted - tiling().size().area()) / 2;
  }

  Clues clues_;
  Solution paint_;
  TileLogic logic_{clues_};
  bool keeps_picture_;
  /// By line.
  std::vector<int> painted_;
  std::vector<int> dullness_;
  std::vector<Edit> undoings_;
};

/// Sums grow with the side and tiles with the area, so a larger grid needs larger tiles.
int tiles_to_cut(Size size, Random& random) {
  const double low = std::clamp(2.7 + 0.03 * (size.rows + size.cols), 3.0, 4.3);
  const double high = std::min(low + 0.6, kGreatestMean);
  return static_cast<int>(std::ceil(size.area() / (low + (high - low) * random.fraction())));
}

bool is_soon_proved(const Logic& logic, Budget& budget) {
  const auto unique = [&] { return search(logic, logic.start(), 2, budget).size() == 1; };
  return budget.within(kProofWork, unique).value_or(false);
}

/// `picture` is empty if any painting will do.
std::optional<Drafted> draft_puzzle(const Request& request, const Picture& picture, Random& random,
                                    Budget& budget) {
  const Level level = request.level ? *request.level : random.pick(kLevels);
  const Size size = request.size;
  budget.spend(100 * size.area());
  const int wanted = tiles_to_cut(size, random);
  const bool pictured = !picture.empty();
  Tiling tiling =
      pictured ? cut_tiles(size, wanted, picture, random) : cut_tiles(size, wanted, random);
  // Fine detail in a picture may leave no room for larger tiles, so now and then small ones pass.
  const bool lenient = pictured && random.chance(0.02);
  const double mean = 1.0 * size.area() / tiling.tile_count();
  if (mean > kGreatestMean || (mean < kLeastMean && !lenient)) return std::nullopt;
  Solution paint(tiling.tile_count());
  for (int tile = 0; tile < tiling.tile_count(); ++tile) {
    paint[tile] = pictured ? picture[tiling.cells(tile).front()] : tile % 2;
  }
  if (!pictured) random.shuffle(paint);

  const Tuning tuning = tuning_for(tiling.tile_count(), request.minimal);
  TileDraft draft(std::move(tiling), std::move(paint), pictured);
  Steerer steerer(draft, tuning, random, budget);
  // Medium is far quicker to repair by than the levels above, which only a stubborn picture needs.
  if (level > Level::kMedium) steerer.repair(Level::kMedium);
  if (!steerer.reach(level, request.minimal, aim_of(request)) || !draft.is_presentable())
    return std::nullopt;
  if (level > Level::kMedium && !is_soon_proved(draft.logic(), budget)) return std::nullopt;
  return draft.finish();
}

}  // namespace

Drafter drafter(const Request& request) {
  const Size size = request.size;
  if (std::min(size.rows, size.cols) < kSmallestSide ||
      std::max(size.rows, size.cols) > kLargestSide) {
    fail("tilepaint is generated with ", kSmallestSide, " to ", kLargestSide, " cells a side, not ",
         size_name(size));
  }
  const Picture picture = request.picture ? scale_picture(*request.picture, size) : Picture();
  return [request, picture](Random& random, Budget& budget) {
    return draft_puzzle(request, picture, random, budget);
  };
}

}  // namespace gridsmith::internal::tilepaint
