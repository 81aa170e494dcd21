#include "kinds/futoshiki/signs.h"

#include <algorithm>

#include <absl/cleanup/cleanup.h>

#include "core/text.h"

namespace gridsmith::internal::futoshiki {
namespace {

/// The gap holds the signs, and keeps neighbouring digits from reading as one number.
constexpr double kPitch = 1.42;

/// From a sign's smaller cell to its larger.
constexpr int direction_of(Sign sign) {
  const int distance = sign.larger - sign.smaller;
  return kUp * static_cast<int>(distance * distance > 1) + static_cast<int>(distance > 0);
}

constexpr Sign turned_round(Sign sign) { return {sign.larger, sign.smaller}; }

/// Every two neighbours, the left or upper one first.
std::span<const Sign> neighbours_in(int side) {
  static const auto by_side = [] {
    std::array<std::vector<Sign>, latin::kMaxSide + 1> all;
    for (int n = 1; n <= latin::kMaxSide; ++n) {
      for (int cell = 0; cell < n * n; ++cell) {
        if (cell % n + 1 < n) all[n].push_back({cell, cell + 1});
        if (cell / n + 1 < n) all[n].push_back({cell, cell + n});
      }
    }
    return all;
  }();
  return by_side.at(side);
}

}  // namespace

Signs::Signs(int side) : side_(side), pairs_(neighbours_in(side)) {}

void Signs::toggle(Sign sign) {
  const int direction = direction_of(sign);
  at_cell_[sign.smaller] ^= below(direction);
  at_cell_[sign.larger] ^= above(direction ^ 1);
}

bool Signs::has(Sign sign) const { return has(sign.smaller, below(direction_of(sign))); }

std::vector<Sign> Signs::list() const {
  latin::CellSet smaller;
  for (const latin::CellSet& cells : smaller_cells()) smaller |= cells;
  std::vector<Sign> signs(count() + 1);
  size_t found = 0;
  smaller.for_each([&](int cell) {
    for (const int direction : {kUp, kLeft, kRight, kDown}) {
      signs[found] = {cell, cell + step(direction, side_)};
      found += static_cast<size_t>(has(cell, below(direction)));
    }
  });
  signs.pop_back();
  return signs;
}

int Signs::count() const {
  int ends = 0;
  for (const Mask relations : std::span(at_cell_).first(side_ * side_))
    ends += count_bits(relations);
  return ends / 2;
}

Sign Signs::true_sign(int offer, const Solution& solution) const {
  const Sign pair = pairs_[offer];
  return solution[pair.smaller] < solution[pair.larger] ? pair : turned_round(pair);
}

// Without a branch, as which way the true sign points cannot be predicted.
void Signs::toggle(int offer, const Solution& solution) {
  const auto [first, second] = pairs_[offer];
  const int onwards = second == first + 1 ? kRight : kDown;
  const int falls = kAbove * static_cast<int>(solution[first] > solution[second]);
  at_cell_[first] ^= bit(onwards + falls);
  at_cell_[second] ^= bit((onwards ^ 1) + (kAbove ^ falls));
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
  const unsigned own = at_cell_[cell];
  const unsigned both = 2 * (own >> across & 0x11U) + (own >> down & 0x11U);
  const int rising = static_cast<int>(both % 16);
  const int falling = static_cast<int>(both >> kAbove);
  return least.put(reversed ? 4 * falling + rising : 4 * rising + falling);
}

}  // namespace gridsmith::internal::futoshiki
