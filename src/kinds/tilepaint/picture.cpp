#include <algorithm>
#include <functional>
#include <numeric>

#include "core/text.h"
#include "kinds/tilepaint/generator.h"

namespace gridsmith::internal::tilepaint {
namespace {

/// Greys, from 0 for black to 255, that differ by less than this are one colour.
constexpr int kLeastContrast = 24;

/// Ink is what is nearer the darkest grey than the lightest, so that a pale drawing has some too.
int ink_limit(const Bitmap& greys) {
  const auto [darkest, lightest] = std::minmax_element(greys.pixels.begin(), greys.pixels.end());
  if (*lightest - *darkest < kLeastContrast) return *lightest < 128 ? 256 : 0;
  return (*darkest + *lightest + 1) / 2;
}

/// Lays `pixels` and `cells` along one side, and calls `visit(pixel, overlap)` for the pixels that
/// `cell` covers. The overlaps add up to `pixels`.
template <class Visit>
void for_each_overlap(int cell, int cells, int pixels, Visit visit) {
  const int first = cell * pixels;
  const int end = first + pixels;
  for (int pixel = first / cells; pixel * cells < end; ++pixel) {
    visit(pixel, std::min(end, (pixel + 1) * cells) - std::max(first, pixel * cells));
  }
}

/// The ink in each cell, where a full one has as much as the picture has pixels.
std::vector<int> ink_by_cell(const Bitmap& greys, Size size) {
  const int limit = ink_limit(greys);
  std::vector<int> ink(size.area());
  for (int cell = 0; cell < size.area(); ++cell) {
    for_each_overlap(size.cell(cell).row, size.rows, greys.size.rows, [&](int y, int height) {
      for_each_overlap(size.cell(cell).col, size.cols, greys.size.cols, [&](int x, int width) {
        if (greys.pixels[greys.size.index({y, x})] < limit) ink[cell] += width * height;
      });
    });
  }
  return ink;
}

/// The least ink that gets a cell painted: half a cell, unless that would lose much of the ink, as
/// it does with thin lines. Then it is what keeps most of it.
int least_painted(std::vector<int> ink, int full) {
  std::sort(ink.begin(), ink.end(), std::greater());
  const int64_t total = std::accumulate(ink.begin(), ink.end(), int64_t{0});
  const auto keeping = [&](int percent) {
    auto cell = ink.begin();
    for (int64_t kept = *cell; 100 * kept < percent * total; kept += *cell) ++cell;
    return std::max(*cell, 1);
  };
  const int half = (full + 1) / 2;
  return keeping(60) >= half ? half : keeping(85);
}

}  // namespace

Picture scale_picture(const Bitmap& greys, Size size) {
  const std::vector<int> ink = ink_by_cell(greys, size);
  const int least = least_painted(ink, greys.size.area());
  Picture picture(ink.size());
  std::transform(ink.begin(), ink.end(), picture.begin(), [&](int held) { return held >= least; });

  const auto painted = std::count(picture.begin(), picture.end(), 1);
  if (painted == 0 || painted == size.area()) {
    fail(greys.name, painted == 0 ? " is blank" : " is dark all over", " at ", size_name(size),
         ": a picture needs dark shapes on a light or transparent ground");
  }
  return picture;
}

}  // namespace gridsmith::internal::tilepaint
