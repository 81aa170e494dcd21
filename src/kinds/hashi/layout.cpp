#include <algorithm>
#include <map>

#include "kinds/hashi/generator.h"

namespace gridsmith::internal::hashi {
namespace {

constexpr double kLeastDensity = 0.28;
/// No square of this side is all water, and no stretch of an edge that is two cells longer.
constexpr int kHoleSide = 4;
/// By the distance between two islands, its odds against the other distances that fit.
constexpr std::array kDistanceOdds = {0, 0, 200, 70, 4, 2, 1};
/// Growing mostly from the newest islands gives long chains, and so few dead ends.
constexpr int kRecentShoots = 4;

class Growth {
 public:
  Growth(Size size, Random& random)
      : size_(size), stride_(size.cols + 2), random_(random), spots_((size.rows + 2) * stride_) {
    for (int row = 0; row < size.rows; ++row) {
      std::fill_n(spots_.begin() + place({row, 0}), size.cols, Spot::kFree);
    }
    shoots_.reserve(size.area());
    bridged_.resize(spots_.size());
  }

  void plant_island() { add_island(place(size_.cell(random_.below(size_.area()))), 0); }

  /// Nothing may grow between two of the core's islands, whether they are joined or not.
  void plant_core(const Grid& core, const Solution& answer) {
    const int top = random_.below(2) * (size_.rows - core.clues.size.rows);
    const int left = random_.below(2) * (size_.cols - core.clues.size.cols);
    const auto spot_of = [&](int island) {
      return place({top + core.cell(island).row, left + core.cell(island).col});
    };
    for (int island = 0; island < core.network.island_count(); ++island) {
      add_island(spot_of(island), 0);
    }
    for (int pair = 0; pair < core.network.pair_count(); ++pair) {
      const int from = spot_of(core.network.ends(pair)[0]);
      const int to = spot_of(core.network.ends(pair)[1]);
      const int step = to - from < stride_ ? 1 : stride_;
      for (int spot = from + step; spot < to; spot += step) spots_[spot] = Spot::kBridge;
      core_bridges_[{from, to}] = answer[pair];
    }
  }

  std::optional<Layout> run() {
    while (!shoots_.empty()) {
      const int count = static_cast<int>(shoots_.size());
      std::swap(shoots_[count - 1 - random_.below(std::min(count, kRecentShoots))], shoots_.back());
      const Shoot shoot = shoots_.back();
      shoots_.pop_back();
      grow(shoot);
    }
    if (!is_well_filled()) return std::nullopt;
    return layout();
  }

 private:
  bool is_well_filled() const {
    return islands_ >= kLeastDensity * size_.area() && !has_hole() &&
           !has_bare_stretch({0, 0}, 1, size_.cols) &&
           !has_bare_stretch({size_.rows - 1, 0}, 1, size_.cols) &&
           !has_bare_stretch({0, 0}, stride_, size_.rows) &&
           !has_bare_stretch({0, size_.cols - 1}, stride_, size_.rows);
  }

  Layout layout() const {
    Clues clues = {size_, {}};
    clues.islands.reserve(islands_);
    for (int row = 0; row < size_.rows; ++row) {
      for (int col = 0; col < size_.cols; ++col) {
        if (is_island(place({row, col}))) clues.islands.push_back({{row, col}});
      }
    }
    Grid grid(std::move(clues));
    Solution bridges(grid.network.pair_count());
    std::vector<int> core_pairs;
    for (int pair = 0; pair < grid.network.pair_count(); ++pair) {
      const Cell from = grid.cell(grid.network.ends(pair)[0]);
      const Cell to = grid.cell(grid.network.ends(pair)[1]);
      bridges[pair] = has(bridged_[place(from)], from.row == to.row ? 0 : 1) ? 1 : 0;
      const auto in_core = core_bridges_.find({place(from), place(to)});
      if (in_core == core_bridges_.end()) continue;
      bridges[pair] = in_core->second;
      core_pairs.push_back(pair);
    }
    return {std::move(grid), std::move(bridges), std::move(core_pairs)};
  }

  /// A shore is water beside an island: a bridge may pass it, but no island may stand on it.
  enum class Spot : uint8_t { kOutside, kIsland, kBridge, kShore, kFree };

  /// A direction in which an island may yet get a neighbour.
  struct Shoot {
    int from;
    int step;
  };

  /// The spots have a border, so that no walk needs a bounds check.
  int place(Cell cell) const { return (cell.row + 1) * stride_ + cell.col + 1; }
  bool is_island(int spot) const { return spots_[spot] == Spot::kIsland; }
  bool is_passable(int spot) const { return spots_[spot] >= Spot::kShore; }

  void add_island(int spot, int arrival) {
    spots_[spot] = Spot::kIsland;
    ++islands_;
    for (const int step : {1, stride_, -1, -stride_}) {
      if (step == -arrival || !is_passable(spot + step)) continue;
      spots_[spot + step] = Spot::kShore;
      shoots_.push_back({spot, step});
    }
  }

  void grow(Shoot shoot) {
    std::array<int, kDistanceOdds.size()> odds{};
    int total = 0;
    for (int distance = 1; distance < std::ssize(odds); ++distance) {
      const int spot = shoot.from + distance * shoot.step;
      if (!is_passable(spot)) break;
      if (spots_[spot] == Spot::kFree) total += odds[distance] = kDistanceOdds[distance];
    }
    if (total == 0) return;
    int to = shoot.from + shoot.step;
    for (int distance = 2, draw = random_.below(total); draw >= 0; draw -= odds[distance++]) {
      spots_[to] = Spot::kBridge;
      to += shoot.step;
    }
    bridged_[std::min(shoot.from, to)] |= bit(std::abs(shoot.step) == 1 ? 0 : 1);
    add_island(to, shoot.step);
  }

  bool has_hole() const {
    // By column: how many rows, down to this one, have a wide enough gap that ends there.
    std::vector<int> depth(size_.cols);
    for (int row = 0; row < size_.rows; ++row) {
      for (int col = 0, gap = 0; col < size_.cols; ++col) {
        gap = is_island(place({row, col})) ? 0 : gap + 1;
        depth[col] = gap >= kHoleSide ? depth[col] + 1 : 0;
        if (depth[col] == kHoleSide) return true;
      }
    }
    return false;
  }

  bool has_bare_stretch(Cell start, int step, int length) const {
    const int limit = std::min(kHoleSide + 2, length - 1);
    for (int i = 0, gap = 0; i < length; ++i) {
      gap = is_island(place(start) + i * step) ? 0 : gap + 1;
      if (gap == limit) return true;
    }
    return false;
  }

  Size size_;
  int stride_;
  Random& random_;
  std::vector<Spot> spots_;
  /// By island's spot: bit 0 if a bridge leaves it to the right, bit 1 if downwards.
  std::vector<uint8_t> bridged_;
  /// By the spots of a pair's islands.
  std::map<std::pair<int, int>, int> core_bridges_;
  std::vector<Shoot> shoots_;
  int islands_ = 0;
};

}  // namespace

std::optional<Layout> grow_layout(Size size, Random& random, Budget& budget) {
  budget.spend(20 * size.area());
  Growth growth(size, random);
  growth.plant_island();
  return growth.run();
}

std::optional<Layout> grow_layout_around(const Grid& core, const Solution& answer, Size size,
                                         Random& random, Budget& budget) {
  budget.spend(20 * size.area());
  Growth growth(size, random);
  growth.plant_core(core, answer);
  return growth.run();
}

}  // namespace gridsmith::internal::hashi
