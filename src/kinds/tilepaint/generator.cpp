#include "kinds/tilepaint/generator.h"

#include <algorithm>
#include <cmath>

#include "kinds/tilepaint/puzzle.h"
#include "kinds/tilepaint/tiler.h"
#include "kinds/tilepaint/workshop.h"

namespace gridsmith::internal::tilepaint {
namespace {

constexpr int kSmallestSide = 5;
constexpr int kLargestSide = 30;

/// The range of the mean tile, in cells.
constexpr double kLeastMean = 3;
constexpr double kGreatestMean = 4.5;

/// A draft whose proof of uniqueness would cost more than this is dropped.
constexpr int64_t kProofWork = 50'000'000;

/// What every draft of one request shares.
struct Brief {
  Size size;
  std::optional<Level> level;
  bool minimal = false;
  /// Empty if any painting will do.
  Picture picture;
};

/// Sums grow with the side and tiles with the area, so a larger grid needs larger tiles.
int tiles_to_cut(Size size, Random& random) {
  const double low = std::clamp(2.7 + 0.03 * (size.rows + size.cols), 3.0, 4.3);
  const double high = std::min(low + 0.6, kGreatestMean);
  return static_cast<int>(std::ceil(size.area() / (low + (high - low) * random.fraction())));
}

std::optional<Draft> first_draft(const Brief& brief, Random& random) {
  const int wanted = tiles_to_cut(brief.size, random);
  const bool pictured = !brief.picture.empty();
  Tiling tiling = pictured ? cut_tiles(brief.size, wanted, brief.picture, random)
                           : cut_tiles(brief.size, wanted, random);
  // Fine detail in a picture may leave no room for larger tiles, so now and then small ones pass.
  const bool lenient = pictured && random.chance(0.02);
  const double mean = 1.0 * brief.size.area() / tiling.tile_count();
  if (mean > kGreatestMean || (mean < kLeastMean && !lenient)) return std::nullopt;
  Solution paint(tiling.tile_count());
  for (int tile = 0; tile < tiling.tile_count(); ++tile) {
    paint[tile] = pictured ? brief.picture[tiling.cells(tile).front()] : tile % 2;
  }
  if (!pictured) random.shuffle(paint);
  return Draft(std::move(tiling), std::move(paint), pictured);
}

/// Makes the draft one of exactly `level`.
bool reach_level(Workshop& shop, Level level, bool minimal) {
  // The medium rung is far quicker than those above, which only a stubborn picture needs.
  const bool solved = repair(shop, std::min(level, Level::kMedium)) ||
                      (level > Level::kMedium && repair(shop, std::min(level, Level::kExpert)));
  if (!solved || (minimal && !minimize(shop, level))) return false;
  if (level == Level::kEasy) return true;
  return minimal ? !is_solved(shop.settled(below(level))) : harden(shop, level);
}

std::optional<Drafted> draft_puzzle(const Brief& brief, Random& random, Budget& budget) {
  const Level level = brief.level ? *brief.level : random.pick(kLevels);
  budget.spend(100 * brief.size.area());
  std::optional<Draft> draft = first_draft(brief, random);
  if (!draft) return std::nullopt;
  Workshop shop(*std::move(draft), random, budget);
  if (!reach_level(shop, level, brief.minimal) || !shop.draft.is_presentable()) return std::nullopt;
  if (level > Level::kMedium &&
      !shop.is_unique(shop.settled(Level::kMedium), kProofWork).value_or(false)) {
    return std::nullopt;
  }
  // Built anew, to number the tiles in reading order.
  const Clues& clues = shop.draft.clues();
  Tiling tiling(brief.size, clues.tiling.tiles());
  Solution paint(tiling.tile_count());
  for (int tile = 0; tile < tiling.tile_count(); ++tile) {
    paint[tile] = shop.draft.paint()[clues.tiling.tile_at(tiling.cells(tile).front())];
  }
  return Drafted{std::make_shared<TilePuzzle>(Clues{std::move(tiling), clues.sums}),
                 std::move(paint)};
}

}  // namespace

Drafter tile_drafter(const Request& request) {
  const Size size = request.size;
  if (std::min(size.rows, size.cols) < kSmallestSide ||
      std::max(size.rows, size.cols) > kLargestSide) {
    fail("tilepaint is generated with ", kSmallestSide, " to ", kLargestSide, " cells a side, not ",
         size_name(size));
  }
  Brief brief = {size, request.level, request.minimal};
  if (request.picture) brief.picture = scale_picture(*request.picture, size);
  return [brief](Random& random, Budget& budget) { return draft_puzzle(brief, random, budget); };
}

}  // namespace gridsmith::internal::tilepaint
