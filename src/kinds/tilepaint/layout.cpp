#include <algorithm>
#include <numeric>

#include "kinds/tilepaint/generator.h"

namespace gridsmith::internal::tilepaint {
namespace {

constexpr int kDecoys = 3;

/// The side that two cells share.
struct Seam {
  int first = 0;
  int second = 0;
  /// Whether a false outline runs along it.
  bool decoy = false;
};

std::vector<Seam> shuffled_seams(Size size, Random& random) {
  std::vector<Seam> seams;
  for (int cell = 0; cell < size.area(); ++cell) {
    for (const Cell side : kSides) {
      if (const int next = beside(size, cell, side); next > cell) seams.push_back({cell, next});
    }
  }
  random.shuffle(seams);
  return seams;
}

/// Grows tiles from single cells by opening seams.
class Merger {
 public:
  Merger(Size size, int wanted)
      : size_(size), wanted_(wanted), count_(size.area()), parent_(count_), cells_(count_, 1) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  /// Opens each seam in turn where one side has at most `smaller` cells and both at most `joint`.
  void merge(std::span<const Seam> seams, int smaller, int joint) {
    for (const Seam& seam : seams) {
      const int a = root(seam.first);
      const int b = root(seam.second);
      const int least = std::min(cells_[a], cells_[b]);
      if (a == b || least > smaller || cells_[a] + cells_[b] > joint) continue;
      if (count_ <= wanted_ && least >= kSmallestTile) continue;
      parent_[b] = a;
      cells_[a] += cells_[b];
      --count_;
    }
  }

  /// Single cells go first, while their neighbours still have room for them.
  void grow(std::span<const Seam> seams) {
    merge(seams, 1, 3);
    merge(seams, 1, kLargestTile);
    merge(seams, kLargestTile, kLargestTile);
  }

  Tiling tiling() const {
    std::vector<int> groups(size_.area());
    for (int cell = 0; cell < size_.area(); ++cell) groups[cell] = root(cell);
    return {size_, groups};
  }

 private:
  int root(int cell) const {
    while (parent_[cell] != cell) cell = parent_[cell];
    return cell;
  }

  Size size_;
  int wanted_;
  int count_;
  std::vector<int> parent_;
  std::vector<int> cells_;
};

/// The picture mirrored or turned at random, and rolled round the grid.
Picture decoy_of(const Picture& picture, Size size, Random& random) {
  const Symmetry symmetry = random.pick(kSymmetries);
  const Size turned = symmetry.apply(size);
  const Cell shift = size.cell(random.below(size.area()));
  Picture image(picture.size());
  for (int cell = 0; cell < size.area(); ++cell) {
    image[turned.index(symmetry.apply(size.cell(cell), size))] = picture[cell];
  }
  Picture decoy(picture.size());
  for (int cell = 0; cell < size.area(); ++cell) {
    const auto [row, col] = size.cell(cell);
    decoy[cell] =
        image[turned.index({(row + shift.row) % turned.rows, (col + shift.col) % turned.cols})];
  }
  return decoy;
}

/// A thin slanting line is made of cells that differ from all their neighbours, and so are tiles
/// of their own. This walls in a decoy's too, unless they are so many that they show no line.
void wall_in_lone_cells(const Picture& decoy, Size size, std::vector<Seam>& seams) {
  std::vector<bool> lone(size.area());
  for (int cell = 0; cell < size.area(); ++cell) {
    lone[cell] = std::none_of(kSides.begin(), kSides.end(), [&](Cell side) {
      const int next = beside(size, cell, side);
      return next >= 0 && decoy[next] == decoy[cell];
    });
  }
  if (std::count(lone.begin(), lone.end(), true) > size.area() / 25) return;
  std::erase_if(seams, [&](Seam seam) { return lone[seam.first] || lone[seam.second]; });
}

}  // namespace

Tiling cut_tiles(Size size, int tiles, Random& random) {
  Merger merger(size, tiles);
  merger.grow(shuffled_seams(size, random));
  return merger.tiling();
}

Tiling cut_tiles(Size size, int tiles, const Picture& picture, Random& random) {
  std::vector<Seam> seams = shuffled_seams(size, random);
  std::erase_if(seams, [&](Seam seam) { return picture[seam.first] != picture[seam.second]; });
  for (int i = 0; i < kDecoys; ++i) {
    const Picture decoy = decoy_of(picture, size, random);
    for (Seam& seam : seams) seam.decoy = seam.decoy || decoy[seam.first] != decoy[seam.second];
    wall_in_lone_cells(decoy, size, seams);
  }
  const auto on_decoys =
      std::stable_partition(seams.begin(), seams.end(), [](Seam seam) { return !seam.decoy; });
  Merger merger(size, tiles);
  merger.grow({seams.begin(), on_decoys});
  merger.grow({on_decoys, seams.end()});
  return merger.tiling();
}

}  // namespace gridsmith::internal::tilepaint
