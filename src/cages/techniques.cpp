#include "cages/techniques.h"

#include <map>
#include <set>

#include <absl/strings/str_join.h>

#include "core/wording.h"
#include "sums/combinations.h"

namespace gridsmith::internal::cages {
namespace {

/// A longer list would not be read.
constexpr size_t kMostWaysTold = 6;

/// The sets of digits that can fill a cage, each in rising order.
using Ways = std::set<std::vector<int>>;

unsigned entered_places(const Cage& cage, const Board& board) {
  unsigned places = 0;
  for (int place = 0; place < cage.size(); ++place)
    places |= board.entered(cage.cells[place]) ? bit(place) : 0;
  return places;
}

bool is_filled(const Cage& cage, const Board& board) {
  return entered_places(cage, board) == first_bits(cage.size());
}

std::vector<int> cells_of(const Cage& cage) { return {cage.cells.begin(), cage.cells.end()}; }

template <class Test>
Ways ways_of(const Cages& cages, const Cage& cage, std::span<const Mask> domains,
             const Test& test) {
  Ways ways;
  Fillings(cages, cage, domains).for_each([&](const Digits& filling) {
    std::vector<int> way(cage.size());
    for (int place = 0; place < cage.size(); ++place) way[place] = lowest_bit(filling[place]) + 1;
    std::ranges::sort(way);
    if (test(filling)) ways.insert(std::move(way));
    return true;
  });
  return ways;
}

Ways ways_of(const Cages& cages, const Cage& cage, std::span<const Mask> domains) {
  return ways_of(cages, cage, domains, [](const Digits& /*filling*/) { return true; });
}

/// "2×6 or 3×4".
std::string ways_told(const Cage& cage, const Ways& ways) {
  std::vector<std::string> sums;
  for (std::vector<int> way : ways) {
    const Operation operation = *std::ranges::find_if(kOperations, [&](Operation one) {
      return cage.operation == one ||
             (cage.operation == Operation::kAny && result_of(one, way) == cage.target);
    });
    if (operation == Operation::kMinus || operation == Operation::kDivide)
      std::ranges::reverse(way);
    sums.push_back(absl::StrJoin(way, std::string(sign_of(operation))));
  }
  return listed(sums, "or");
}

/// The cage as the digits that are written in it leave it, without any pencil marks.
Domains unmarked(const Cages& cages, const Cage& cage, const Board& board) {
  Domains written(board.domains().begin(), board.domains().end());
  for (const int cell : cage.cells) {
    if (!board.entered(cell)) written[cell] = cages.houses().all_digits();
  }
  return written;
}

/// "the 12× cage at r1c1 can only be 2×6 or 3×4", and whether that takes the candidates.
Argument fillings_told(const Cages& cages, const Cage& cage, const Board& board) {
  const Ways ways = ways_of(cages, cage, board.domains());
  if (ways.size() > kMostWaysTold) return {say("cages.many_ways", cages.name(cage))};
  const Domains written = unmarked(cages, cage, board);
  Fillings plain(cages, cage, written);
  if (!plain.can_be_listed() || ways_of(cages, cage, written) != ways)
    return {say("cages.ways_left", cages.name(cage), ways_told(cage, ways))};
  return {say("cages.ways", cages.name(cage), ways_told(cage, ways)), plain.digits()};
}

/// Reports that the cage's cells keep `digits`, for the reason that `why` gives.
template <class Why>
void report(const Cages& cages, const Cage& cage, const Digits& digits, Board& board,
            const Why& why) {
  const auto is_lost = [&](int place) { return (board[cage.cells[place]] & digits[place]) == 0; };
  for (int place = 0; place < cage.size(); ++place) {
    if (!is_lost(place)) continue;
    return board.contradiction([&] {
      return Reason{
          say(is_filled(cage, board) ? "cages.wrong" : "cages.unfillable", cages.name(cage)),
          cells_of(cage)};
    });
  }
  keep_digits(cage, digits, board);
  board.conclude([&] {
    return Reason{.text = conclusion_told(why(), cages.houses(), cage, digits, board),
                  .uses = cells_of(cage),
                  .where = cages.name(cage),
                  .names_singles = true};
  });
}

Argument rough_reason(const Cages& cages, const Cage& cage, const Board& board) {
  if (!cages.is_distinct()) {
    const bool adds = cage.operation == Operation::kPlus;
    return {say(adds                                  ? "cages.sum_bounds"
                : cage.operation == Operation::kTimes ? "cages.factors"
                                                      : "cages.any_bounds",
                cages.name(cage))};
  }
  const unsigned entered = entered_places(cage, board);
  const Digits alone = rough_digits(cages, cage, board.domains(), entered);
  unsigned used = 0;
  for (const int place : Bits(entered)) used |= board[cage.cells[place]];
  if (cage.target == kNoTarget)
    return {say("cages.already_has", cages.name(cage), latin::digit_names(used)), alone};
  Ways ways;
  for (const Mask set : sums::combinations(cage.size(), cage.target).sets) {
    if ((set & used) != used || set > cages.houses().all_digits()) continue;
    std::vector<int> way;
    for (const int value : Bits(set)) way.push_back(value + 1);
    ways.insert(std::move(way));
  }
  return {say("cages.ways", cages.name(cage), ways_told(cage, ways)), alone};
}

/// Where a house holds several of a cage's open cells.
struct Overlap {
  int house = 0;
  unsigned places = 0;
  /// The digits of the house's other cells.
  unsigned elsewhere = 0;
};

using Overlaps = absl::InlinedVector<Overlap, 8>;

Overlaps overlaps_of(const latin::Houses& houses, const Cage& cage, const Board& board) {
  std::array<Mask, 3 * kMaxSide> places{};
  unsigned shared = 0;
  latin::CellSet own;
  for (int place = 0; place < cage.size(); ++place) {
    const int cell = cage.cells[place];
    if (!has_several(board[cell])) continue;
    own.add(cell);
    const auto add = [&](int house) {
      shared |= places[house] != 0 ? 1U << house : 0;
      places[house] |= bit(place);
    };
    add(cell / houses.side());
    add(houses.side() + cell % houses.side());
    if (!houses.blocks().empty()) add(houses.line_count() + houses.blocks()[cell]);
  }
  Overlaps overlaps;
  for (const int house : Bits(shared)) {
    Overlap& overlap = overlaps.emplace_back(Overlap{house, places[house]});
    for (const int cell : houses.cells(house)) overlap.elsewhere |= own.has(cell) ? 0 : board[cell];
  }
  return overlaps;
}

unsigned digits_at(const Digits& filling, unsigned places) {
  unsigned digits = 0;
  for (const int place : Bits(places)) digits |= filling[place];
  return digits;
}

void clear_needed_digits(const Cages& cages, const Cage& cage, int house, unsigned digits,
                         Board& board) {
  const latin::Houses& houses = cages.houses();
  for (const int cell : houses.cells(house)) {
    if (std::ranges::count(cage.cells, cell) == 0) board.remove(cell, digits);
  }
  board.conclude([&] {
    return Reason{.text = say("cages.needs", fillings_told(cages, cage, board).text,
                              latin::digit_names(digits), houses.name(house),
                              latin::digit_names(digits, "or")),
                  .uses = cells_of(cage),
                  .where = cages.name(cage)};
  });
}

void fill_with_digit(const Cages& cages, const Cage& cage, const Overlap& overlap, int value,
                     Board& board) {
  const auto has_it = [&](const Digits& filling) {
    return has(digits_at(filling, overlap.places), value);
  };
  Digits digits{};
  Fillings(cages, cage, board.domains()).for_each([&](const Digits& filling) {
    for (int place = 0; has_it(filling) && place < cage.size(); ++place)
      digits[place] |= filling[place];
    return true;
  });
  keep_digits(cage, digits, board);
  board.conclude([&] {
    const latin::Houses& houses = cages.houses();
    const Ways ways = ways_of(cages, cage, board.domains(), has_it);
    std::string why =
        say("cages.confined", houses.name(overlap.house), value + 1, cages.name(cage));
    if (!ways.empty() && ways.size() <= kMostWaysTold)
      why = say("cages.then_is", why, ways_told(cage, ways));
    std::vector<int> uses = houses.all_cells(overlap.house);
    std::ranges::copy_if(cage.cells, std::back_inserter(uses),
                         [&](int cell) { return !houses.cell_set(overlap.house).has(cell); });
    return Reason{.text = conclusion_told({why, Digits{}}, houses, cage, digits, board),
                  .uses = std::move(uses),
                  .where = cages.name(cage),
                  .names_singles = true};
  });
}

}  // namespace

void keep_digits(const Cage& cage, const Digits& digits, Board& board) {
  for (int place = 0; place < cage.size(); ++place) board.keep(cage.cells[place], digits[place]);
}

std::string conclusion_told(const Argument& why, const latin::Houses& houses, const Cage& cage,
                            const Digits& digits, const Board& board) {
  // By the shorter list, of the digits kept or of those lost.
  std::map<std::pair<bool, Mask>, std::vector<int>> groups;
  unsigned fixed = 0;
  for (int place = 0; place < cage.size(); ++place) {
    const Mask kept = board[cage.cells[place]] & digits[place];
    fixed |= is_single(kept) && kept != board[cage.cells[place]] ? kept : 0;
  }
  bool takes_candidates = false;
  for (int place = 0; place < cage.size(); ++place) {
    const int cell = cage.cells[place];
    const Mask kept = board[cell] & digits[place];
    const Mask lost = board[cell] & ~kept;
    if (lost == 0) continue;
    // "r1c1 is 1; r1c2 is 1 or 3" would read as a slip.
    const bool denies = kept == 0 || count_bits(lost) + 1 < count_bits(kept) ||
                        (has_several(kept) && (kept & fixed) != 0);
    groups[{denies, denies ? lost : kept}].push_back(cell);
    const Mask alone = why.alone ? (*why.alone)[place] : kept;
    takes_candidates |= alone == 0 || (alone & (denies ? lost : ~kept)) != 0;
  }
  std::vector<std::string> claims;
  claims.reserve(groups.size());
  for (const auto& [what, cells] : groups) {
    claims.push_back(say(what.first ? "cages.are_not" : "cages.are", houses.names_of_cells(cells),
                         latin::digit_names(what.second, "or"), cells.size()));
  }
  return say(takes_candidates && why.alone ? "cages.so_fitted" : "cages.so", why.text,
             clauses(claims));
}

void scan_last_cells(const latin::Grid& grid, Board& board) {
  // It only writes in what scan_few_fillings finds too.
  if (!board.tracks_entries()) return;
  const Cages& cages = cages_of(grid);
  std::array<Mask, kMaxSide * kMaxSide> written;
  for (const Cage& cage : cages.list()) {
    const unsigned empty = first_bits(cage.size()) & ~entered_places(cage, board);
    if (!is_single(empty) || cage.target == kNoTarget) continue;
    const int last = cage.cells[lowest_bit(empty)];
    for (const int cell : cage.cells) written[cell] = board[cell];
    written[last] = cages.houses().all_digits();
    const Mask digit =
        Fillings(cages, cage, written).digits().value_or(Digits{})[lowest_bit(empty)];
    if (!is_single(digit) || (digit & board[last]) == 0) continue;
    board.enter(last, digit);
    board.conclude([&] {
      return Reason{.text = say(cage.size() == 1 ? "cages.only_cell" : "latin.last_cell",
                                cages.houses().name_of_cell(last), latin::digit_names(digit),
                                cages.name(cage)),
                    .uses = cells_of(cage),
                    .about = 0,
                    .where = cages.name(cage)};
    });
  }
}

void scan_few_fillings(const latin::Grid& grid, Board& board) {
  const Cages& cages = cages_of(grid);
  for (const Cage& cage : cages.list()) {
    const auto digits =
        digits_of_few_fillings(cages, cage, board.domains(), entered_places(cage, board));
    if (digits)
      report(cages, cage, *digits, board, [&] { return fillings_told(cages, cage, board); });
  }
}

void scan_rough_digits(const latin::Grid& grid, Board& board) {
  const Cages& cages = cages_of(grid);
  for (const Cage& cage : cages.list()) {
    report(cages, cage, rough_digits(cages, cage, board.domains(), entered_places(cage, board)),
           board, [&] { return rough_reason(cages, cage, board); });
  }
}

void scan_all_fillings(const latin::Grid& grid, Board& board) {
  const Cages& cages = cages_of(grid);
  for (const Cage& cage : cages.list()) {
    if (cage.size() - count_bits(entered_places(cage, board)) <= 2) continue;
    Fillings fillings(cages, cage, board.domains());
    if (!fillings.can_be_listed()) continue;
    report(cages, cage, fillings.digits().value_or(Digits{}), board,
           [&] { return fillings_told(cages, cage, board); });
  }
}

void scan_needed_digits(const latin::Grid& grid, Board& board) {
  const Cages& cages = cages_of(grid);
  for (const Cage& cage : cages.list()) {
    Overlaps overlaps = overlaps_of(cages.houses(), cage, board);
    if (overlaps.empty()) continue;
    Fillings fillings(cages, cage, board.domains());
    if (!fillings.can_be_listed()) continue;
    fillings.for_each([&](const Digits& filling) {
      unsigned any = 0;
      for (Overlap& overlap : overlaps)
        any |= overlap.elsewhere &= digits_at(filling, overlap.places);
      return any != 0;
    });
    for (const Overlap& overlap : overlaps) {
      if (overlap.elsewhere != 0)
        clear_needed_digits(cages, cage, overlap.house, overlap.elsewhere, board);
    }
  }
}

void scan_confined_digits(const latin::Grid& grid, Board& board) {
  const Cages& cages = cages_of(grid);
  for (const Cage& cage : cages.list()) {
    for (const Overlap& overlap : overlaps_of(cages.houses(), cage, board)) {
      const unsigned confined = cages.houses().all_digits() & ~overlap.elsewhere;
      if (confined == 0 || !Fillings(cages, cage, board.domains()).can_be_listed()) continue;
      for (const int value : Bits(confined)) fill_with_digit(cages, cage, overlap, value, board);
    }
  }
}

}  // namespace gridsmith::internal::cages
