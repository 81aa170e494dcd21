#include "latin/givens.h"

#include <algorithm>
#include <bitset>

#include "core/numbers.h"
#include "core/random.h"

namespace gridsmith::internal::latin {
namespace {

/// The singles get stuck only where two lines each way have two empty cells.
constexpr int kFewestEmptyAboveEasy = 4;

int fewest_givens(const Grid& blank) {
  if (blank.family != nullptr) return 0;
  const int side = blank.houses->side();
  // Exhaustive searches have settled these. On any grid, two digits that are not given could swap.
  constexpr std::array<std::pair<int, int>, 4> kProved = {{{4, 4}, {6, 8}, {8, 14}, {9, 17}}};
  for (const auto& [proved_side, fewest] : kProved) {
    if (blank.houses->has_only_boxes() && side == proved_side) return fewest;
  }
  return side - 1;
}

bool can_add_up_to(Interval counts, const Orbits& orbits) {
  std::bitset<kMaxCells + 1> sums = 1;
  for (const std::vector<int>& orbit : orbits) sums |= sums << orbit.size();
  for (int count = counts.least; count <= counts.most; ++count) {
    if (sums[count]) return true;
  }
  return false;
}

/// The givens that `clues` lack to fill a house.
ClueList lacking_in(int house, const ClueList& clues, const Pool& pool) {
  const auto cells = pool.logic().houses().cells(house);
  const auto is_inside = [&](int cell) { return std::ranges::count(cells, cell) > 0; };
  ClueList lacking;
  for (int clue = 0; clue < pool.given_count(); ++clue) {
    if (std::ranges::any_of(pool.cells_of(clue), is_inside) && std::ranges::count(clues, clue) == 0)
      lacking.push_back(clue);
  }
  return lacking;
}

}  // namespace

Interval givens_allowed(const Request& request) {
  const auto range = request.options.find(kGivensOption.name);
  const auto cap = request.options.find(kMaxGivensOption.name);
  Interval allowed;
  if (range != request.options.end()) allowed = Interval::parse(range->second, range->first);
  if (cap == request.options.end()) return allowed;
  const Range<int> caps = {.low = 0, .words = "a whole number from 0 up"};
  allowed.most = std::min(allowed.most, caps.parse(cap->first, cap->second));
  if (allowed.least > allowed.most) {
    fail("givens asks for at least ", allowed.least, ", but at most ", allowed.most,
         " are allowed");
  }
  return allowed;
}

Interval givens_possible(const Request& request, const Grid& blank) {
  const Interval allowed = givens_allowed(request);
  const bool is_above_easy = request.level > Level::kEasy;
  const Interval known = {fewest_givens(blank),
                          request.size.area() - (is_above_easy ? kFewestEmptyAboveEasy : 1)};
  const Interval both = {std::max(allowed.least, known.least), std::min(allowed.most, known.most)};
  if (both.least > both.most) {
    fail("a ", size_name(request.size), " ", request.kind->title,
         is_above_easy ? " above easy" : "", " has from ", known.least, " to ", known.most,
         " givens, not ", allowed.text());
  }
  return both;
}

void check_symmetry_allows(Interval givens, const Orbits& orbits) {
  if (can_add_up_to(givens, orbits)) return;
  fail("no pattern with this symmetry has ", givens.text(),
       " givens; widen the range, or choose the symmetry none");
}

bool has_obvious_start(const Puzzle& puzzle) {
  const Givens& givens = grid_of(puzzle).givens;
  const Houses& houses = *grid_of(puzzle).houses;
  const auto is_empty = [&](int cell) { return givens[cell] == 0; };
  for (int house = 0; house < houses.count(); ++house) {
    if (std::ranges::count_if(houses.cells(house), is_empty) == 1) return true;
  }
  const Family* family = grid_of(puzzle).family.get();
  return family != nullptr && family->has_obvious_start(givens);
}

std::optional<ClueList> with_obvious_start(const ClueList& clues, const Pool& pool,
                                           Random& random) {
  // Nothing, any one clue, or all but one of those that a house lacks.
  std::vector<ClueList> additions(1);
  for (int clue = 0; clue < pool.given_count() + pool.offer_count(); ++clue) {
    if (std::ranges::count(clues, clue) == 0) additions.push_back({clue});
  }
  for (int house = 0; house < pool.logic().houses().count(); ++house) {
    ClueList lacking = lacking_in(house, clues, pool);
    if (lacking.empty()) continue;
    lacking.erase(lacking.begin() + random.below(static_cast<int>(lacking.size())));
    additions.push_back(std::move(lacking));
  }
  random.shuffle(additions);
  std::ranges::stable_sort(additions, {}, &ClueList::size);
  for (ClueList& more : additions) {
    more.insert(more.end(), clues.begin(), clues.end());
    if (has_obvious_start(*pool.puzzle(more))) return std::move(more);
  }
  return std::nullopt;
}

}  // namespace gridsmith::internal::latin
