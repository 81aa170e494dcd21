#include "kinds/futoshiki/signs.h"

#include <algorithm>

#include <absl/cleanup/cleanup.h>

#include "core/text.h"
#include "latin/kernel.h"

namespace gridsmith::internal::futoshiki {
namespace {

constexpr int kPlanes = 8;
constexpr int kVectorBytes = 32;
constexpr int kLongestNarrowSide = latin::NarrowLayout::kLongestSide;
/// The gap holds the signs, and keeps neighbouring digits from reading as one number.
constexpr double kPitch = 1.42;

/// From a sign's smaller cell to its larger.
constexpr int direction_of(Sign sign) {
  const int distance = sign.larger - sign.smaller;
  return kUp * static_cast<int>(distance * distance > 1) + static_cast<int>(distance > 0);
}

constexpr Sign turned_round(Sign sign) { return {sign.larger, sign.smaller}; }

/// What a smaller neighbour cannot be: a cell's highest digit, and all above.
template <class Vector>
Vector from_highest_up(Vector cells) {
  cells |= cells >> 1;
  cells |= cells >> 2;
  cells |= cells >> 4;
  if constexpr (sizeof cells[0] > 1) cells |= cells >> 8;
  return ~(cells >> 1);
}

/// What a larger neighbour cannot be: a cell's lowest digit, and all below.
template <class Vector>
Vector from_lowest_down(Vector cells) {
  return cells ^ (cells - 1);
}

}  // namespace

struct Signs::Geometry {
  /// Every two neighbours, the left or upper one first.
  std::vector<Sign> pairs;
  /// Where each cell lies in the first of its planes.
  std::vector<uint16_t> lanes;

  static const Geometry& of(int side) {
    static const auto by_side = [] {
      std::array<Geometry, latin::kMaxSide + 1> all;
      for (int n = 1; n <= latin::kMaxSide; ++n) {
        for (int cell = 0; cell < n * n; ++cell) all[n].add_cell(cell, n);
      }
      return all;
    }();
    return by_side.at(side);
  }

  void add_cell(int index, int side) {
    const Cell cell = Size{side, side}.cell(index);
    if (cell.col + 1 < side) pairs.push_back({index, index + 1});
    if (cell.row + 1 < side) pairs.push_back({index, index + side});
    const int byte = side <= kLongestNarrowSide ? latin::NarrowLayout::byte_of(cell)
                                                : latin::WideLayout<int>::byte_of(cell);
    lanes.push_back(byte / kVectorBytes * kPlanes * kVectorBytes + byte % kVectorBytes);
  }
};

Signs::Signs(int side)
    : side_(side),
      geometry_(&Geometry::of(side)),
      planes_((side <= kLongestNarrowSide ? 2 : side) * kPlanes * kVectorBytes) {}

inline void Signs::toggle_lane(int cell, int plane) {
  uint8_t* lane = &planes_[geometry_->lanes[cell] + plane * kVectorBytes];
  const bool is_wide = side_ > kLongestNarrowSide;
  lane[0] ^= 0xFF;
  if (is_wide) lane[1] ^= 0xFF;
}

void Signs::toggle(Sign sign) {
  const int direction = direction_of(sign);
  below_[direction].toggle(sign.smaller);
  above_[direction ^ 1].toggle(sign.larger);
  toggle_lane(sign.smaller, direction);
  toggle_lane(sign.larger, 4 + (direction ^ 1));
}

bool Signs::has(Sign sign) const { return below_[direction_of(sign)].has(sign.smaller); }

std::vector<Sign> Signs::list() const {
  latin::CellSet smaller;
  for (const latin::CellSet& cells : below_) smaller |= cells;
  std::vector<Sign> signs(count() + 1);
  size_t found = 0;
  smaller.for_each([&](int cell) {
    for (const int direction : {kUp, kLeft, kRight, kDown}) {
      signs[found] = {cell, cell + step(direction, side_)};
      found += static_cast<size_t>(below_[direction].has(cell));
    }
  });
  signs.pop_back();
  return signs;
}

int Signs::count() const {
  return below_[kLeft].count() + below_[kRight].count() + below_[kUp].count() +
         below_[kDown].count();
}

inline Sign Signs::true_sign(int offer, const Solution& solution) const {
  const Sign pair = geometry_->pairs[offer];
  const int swap = (pair.smaller ^ pair.larger) &
                   -static_cast<int>(solution[pair.smaller] > solution[pair.larger]);
  return {pair.smaller ^ swap, pair.larger ^ swap};
}

[[gnu::flatten]] void Signs::toggle(int offer, const Solution& solution) {
  toggle(true_sign(offer, solution));
}

// Neighbours differ, so a sign that does not hold holds the other way round.
bool Signs::tries_opposites(int offer, const Solution& solution,
                            absl::FunctionRef<bool()> is_solvable) {
  const Sign opposite = turned_round(true_sign(offer, solution));
  toggle(opposite);
  const absl::Cleanup restore = [&] { toggle(opposite); };
  return is_solvable();
}

void Signs::add_false_clue(const Solution& solution, Random& random) {
  const Sign sign = true_sign(random.below(offer_count()), solution);
  if (has(sign)) toggle(sign);
  if (!has(turned_round(sign))) toggle(turned_round(sign));
}

void Signs::state_rules(Rules& rules) const {
  const auto name = [&](int cell) { return cell_name(Size{side_, side_}.cell(cell)); };
  for (const Sign sign : list()) {
    rules.add(Less{sign.smaller, sign.larger},
              [&] { return cat(name(sign.smaller), " must be less than ", name(sign.larger)); });
  }
}

void Signs::write_json(JsonWriter& out) const {
  std::vector<int> ends;
  ends.reserve(4 * count());
  for (const Sign sign : list()) {
    for (const int cell : {sign.smaller, sign.larger}) {
      ends.push_back(cell / side_);
      ends.push_back(cell % side_);
    }
  }
  json::write_key(out, "less");
  json::write_rows(out, ends, 4);
}

// The signs alone, until nothing changes or a cell has no digit (Knuth, TAOCP 7.2.2.1, exercise
// 389).
std::optional<Domains> Signs::bounds(const latin::LatinLogic& logic) const {
  Domains domains = logic.start();
  Board board;
  do {
    board.reset(domains);
    scan_sign_bounds(logic.grid(), board);
    for (const Change& change : board.changes()) domains[change.variable] &= ~change.removed;
  } while (!board.changes().empty() && std::ranges::count(domains, 0) == 0);
  return domains;
}

bool Signs::has_obvious_start(const latin::Givens& givens) const {
  return std::ranges::any_of(list(), [&](Sign sign) {
    return (givens[sign.smaller] == 0 && givens[sign.larger] == 2) ||
           (givens[sign.larger] == 0 && givens[sign.smaller] == side_ - 1);
  });
}

latin::Spacing Signs::spacing() const { return {.pitch = kPitch}; }

// Paths and not glyphs, so that no font or writing direction can turn them round.
void Signs::draw(Canvas& canvas) const {
  constexpr double kHalfDepth = 0.1;
  constexpr double kHalfOpening = 0.19;
  for (const Sign sign : list()) {
    const Cell smaller = Size{side_, side_}.cell(sign.smaller);
    const Cell larger = Size{side_, side_}.cell(sign.larger);
    const Point middle = {((smaller.col + larger.col) * kPitch + 1) / 2,
                          ((smaller.row + larger.row) * kPitch + 1) / 2};
    const Cell rising = {larger.row - smaller.row, larger.col - smaller.col};
    const auto at = [&](double along, double aside) {
      return Point{middle.x + along * rising.col + aside * rising.row,
                   middle.y + along * rising.row + aside * rising.col};
    };
    const std::array chevron = {at(kHalfDepth, -kHalfOpening), at(-kHalfDepth, 0),
                                at(kHalfDepth, kHalfOpening)};
    canvas.line(chevron, Stroke::kMedium, Ink::kBlack);
  }
}

// Two bits for the signs that rise to the image's right and downwards, and two for those that fall.
bool Signs::put_image(LeastImage& least, int cell, Symmetry symmetry, bool reversed) const {
  int across = symmetry.flip_cols ? kLeft : kRight;
  int down = symmetry.flip_rows ? kUp : kDown;
  if (symmetry.transpose) std::swap(across, down);
  const int rising = 2 * int{below_[across].has(cell)} + int{below_[down].has(cell)};
  const int falling = 2 * int{above_[across].has(cell)} + int{above_[down].has(cell)};
  return least.put(reversed ? 4 * falling + rising : 4 * rising + falling);
}

template <class Layout>
Waves Signs::run_in(Layout layout, Domains& domains, int wave_limit) const {
  using Vector = typename Layout::Vector;
  const uint8_t* planes = planes_.data();
  // What the neighbours rule out, given what each cell of three vectors would rule out.
  const auto ruled_out = [&](int index, int first_plane, const std::array<Vector, 3>& by) {
    const auto signs = [&](int direction) {
      return load<Vector>(planes + (index * kPlanes + first_plane + direction) * kVectorBytes);
    };
    return (signs(kLeft) & Layout::from_left(by[1])) | (signs(kRight) & Layout::from_right(by[1])) |
           (signs(kUp) & Layout::from_above(by[0], by[1])) |
           (signs(kDown) & Layout::from_below(by[1], by[2]));
  };
  const auto apply_signs = [&](auto& grid) {
    std::array<Vector, 3> too_high = {Vector{}, Vector{}, from_highest_up(grid[0])};
    std::array<Vector, 3> too_low = {Vector{}, Vector{}, from_lowest_down(grid[0])};
    Vector removed{};
    latin::repeat(layout.vectors(), [&](int i) {
      const Vector next = i + 1 < layout.vectors() ? grid[i + 1] : Vector{};
      too_high = {too_high[1], too_high[2], from_highest_up(next)};
      too_low = {too_low[1], too_low[2], from_lowest_down(next)};
      const Vector lost = grid[i] & (ruled_out(i, 0, too_high) | ruled_out(i, 4, too_low));
      grid[i] ^= lost;
      removed |= lost;
    });
    return removed;
  };
  return latin::SinglesWaves<Layout>(layout).run(domains, wave_limit, apply_signs);
}

Waves Signs::run(Domains& domains, Changed /*changed*/, int wave_limit) const {
  if (side_ <= kLongestNarrowSide) {
    return run_vectorised([&] { return run_in(latin::NarrowLayout{side_}, domains, wave_limit); });
  }
  if (side_ == 9) {  // By far the commonest wide grid, so worth its own unrolled code.
    return run_vectorised(
        [&] { return run_in(latin::WideLayout<latin::Constant<9>>{}, domains, wave_limit); });
  }
  return run_vectorised([&] { return run_in(latin::WideLayout<int>{side_}, domains, wave_limit); });
}

}  // namespace gridsmith::internal::futoshiki
