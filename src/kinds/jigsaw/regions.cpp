#include <algorithm>

#include "kinds/jigsaw/clues.h"

namespace gridsmith::internal::jigsaw {
namespace {

/// How many exchanges are tried for each cell.
constexpr int kTriesPerCell = 8;
/// In lengths of wall. The higher it is, the more the regions wind; this is as published ones do.
constexpr double kTemperature = 3;

/// Regions under change, which stay whole and of one size.
class Partition {
 public:
  /// It starts from compact regions, cut from a path that winds up and down along bands of rows.
  explicit Partition(int side) : side_(side), regions_(side * side) {
    const int bands = side < 7 ? 2 : 3;
    for (int band = 0; band < bands; ++band) {
      const int top = band * side / bands;
      const int height = (band + 1) * side / bands - top;
      for (int step = 0; step < height * side; ++step) {
        const int col = step / height;
        const int row = top + (col % 2 == 0 ? step % height : height - 1 - step % height);
        regions_[row * side + col] = region_at(static_cast<int>(cells_.size()));
        cells_.push_back(row * side + col);
      }
    }
  }

  const std::vector<int>& regions() const { return regions_; }

  /// Gives a cell to a neighbouring region, and takes one of that region's in return.
  void try_exchange(Random& random) {
    const int first = random.below(side_ * side_);
    const int own = region_at(first);
    SmallList<4> others;
    latin::for_each_neighbour(cells_[first], side_, [&](int next) {
      if (regions_[next] != own) others.push_back(regions_[next]);
    });
    if (others.empty()) return;
    const int other = random.pick(others);
    SmallList<16> returns;
    for (int place = other * side_; place < (other + 1) * side_; ++place) {
      if (contacts(place, own) > 0) returns.push_back(place);
    }
    const int second = random.pick(returns);
    const int before = contacts(first, own) + contacts(second, other);
    exchange(first, second);
    const int after = contacts(first, own) + contacts(second, other);
    if (!keeps_move(2 * (before - after), kTemperature, random) || !is_whole(own) ||
        !is_whole(other))
      exchange(first, second);
  }

  /// Whether some region is a plain line, or more than one a box.
  bool is_plain() const {
    int boxes = 0;
    for (int region = 0; region < side_; ++region) {
      unsigned rows = 0;
      unsigned cols = 0;
      for (const int cell : cells_of(region)) {
        rows |= bit(cell / side_);
        cols |= bit(cell % side_);
      }
      if (is_single(rows) || is_single(cols)) return true;
      boxes += count_bits(rows) * count_bits(cols) == side_ ? 1 : 0;
    }
    return boxes > 1;
  }

 private:
  int region_at(int place) const { return place / side_; }
  std::span<const int> cells_of(int region) const {
    return std::span(cells_).subspan(region * side_, side_);
  }
  bool is_whole(int region) const { return latin::is_connected(cells_of(region), side_); }

  int contacts(int place, int region) const {
    int count = 0;
    latin::for_each_neighbour(cells_[place], side_,
                              [&](int next) { count += regions_[next] == region ? 1 : 0; });
    return count;
  }

  void exchange(int first, int second) {
    std::swap(regions_[cells_[first]], regions_[cells_[second]]);
    std::swap(cells_[first], cells_[second]);
  }

  int side_;
  /// By cell.
  std::vector<int> regions_;
  /// Region by region. A position in this is a place.
  std::vector<int> cells_;
};

}  // namespace

std::shared_ptr<const latin::Houses> houses_of(int side, std::span<const int> regions) {
  std::vector<int> numbers;
  std::vector<latin::Region> found;
  for (int cell = 0; cell < std::ssize(regions); ++cell) {
    const size_t position = std::ranges::find(numbers, regions[cell]) - numbers.begin();
    if (position == numbers.size()) {
      numbers.push_back(regions[cell]);
      found.push_back({"region"});
      found.back().cells.reserve(side);
    }
    found[position].cells.push_back(cell);
  }
  auto houses = std::make_shared<latin::Houses>(side, found);
  for (int region = 0; region < side; ++region) {
    if (!latin::is_connected(found[region].cells, side))
      fail("the cells of ", houses->name(houses->line_count() + region), " do not all touch");
  }
  return houses;
}

std::shared_ptr<const latin::Houses> random_houses(int side, Random& random) {
  Partition partition(side);
  for (int tries = 0; tries < kTriesPerCell * side * side || partition.is_plain(); ++tries)
    partition.try_exchange(random);
  // Some trace of the bands may be left, which should not always lie the same way.
  std::vector<int> regions = partition.regions();
  if (random.chance(0.5)) {
    for (int cell = 0; cell < side * side; ++cell)
      regions[cell] = partition.regions()[cell % side * side + cell / side];
  }
  return houses_of(side, regions);
}

}  // namespace gridsmith::internal::jigsaw
