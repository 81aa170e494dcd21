#include <bitset>
#include <cmath>
#include <mutex>

#include "cages/techniques.h"
#include "core/wording.h"

namespace gridsmith::internal::cages {
namespace {

using Cells = std::bitset<kMaxSide * kMaxSide>;

/// With four, two cages could fix less than their total did, and the technique not be monotone.
constexpr size_t kFewCells = 3;
/// The products of more lines would pass the whole numbers that a double holds.
constexpr int kMostLinesWithoutBoxes = 2;

/// Houses side by side.
struct Group {
  std::vector<int> houses;
  Cells cells;
};

/// Runs of rows or columns, up to half the grid, and blocks of up to two boxes each way.
std::vector<Group> find_groups(const latin::Houses& houses) {
  std::vector<Group> groups;
  const auto add = [&](int first_house, Size field, Size block) {
    for (int corner = 0; corner < field.area(); ++corner) {
      const Cell first = field.cell(corner);
      if (!field.contains({first.row + block.rows - 1, first.col + block.cols - 1})) continue;
      Group& group = groups.emplace_back();
      for (int part = 0; part < block.area(); ++part) {
        group.houses.push_back(first_house + corner + field.index(block.cell(part)));
        for (const int cell : houses.cells(group.houses.back())) group.cells.set(cell);
      }
    }
  };
  const int side = houses.side();
  const int longest = houses.has_regions() ? side / 2 : kMostLinesWithoutBoxes;
  for (int length = 1; length <= longest; ++length) {
    for (const int first_house : {0, side}) add(first_house, {1, side}, {1, length});
    if (!houses.has_regions() || length > 2) continue;
    const Size boxes = {houses.box().cols, houses.box().rows};
    add(houses.line_count(), boxes, {length, length});
    if (length == 2) {
      add(houses.line_count(), boxes, {1, 2});
      add(houses.line_count(), boxes, {2, 1});
    }
  }
  return groups;
}

const std::vector<Group>& groups_of(const latin::Houses& houses) {
  struct Slot {
    std::once_flag made;
    std::vector<Group> groups;
  };
  static std::array<std::array<Slot, kMaxSide + 1>, kMaxSide + 1> slots;
  Slot& slot = slots.at(houses.side()).at(houses.box().rows);
  std::call_once(slot.made, [&] { slot.groups = find_groups(houses); });
  return slot.groups;
}

/// Sums or products, over the empty cells alone.
class Totals {
 public:
  Totals(const Cages& cages, Operation operation, Board& board)
      : cages_(cages), houses_(cages.houses()), operation_(operation), board_(board) {
    for (int cell = 0; cell < houses_.area(); ++cell) empty_[cell] = !board.entered(cell);
    for (const Cage& cage : cages.list()) add_if_known(cage);
  }

  void scan(size_t most_cells) {
    for (const Group& group : groups_of(houses_)) {
      const Cells wanted = group.cells & empty_;
      if (wanted.none()) continue;
      Known inside = {{}, nothing()};
      Known touching = inside;
      for (const Known& cage : known_) {
        const Cells shared = cage.cells & wanted;
        if (shared.none()) continue;
        touching = {touching.cells | cage.cells, with(touching.total, cage.total)};
        if (shared == cage.cells)
          inside = {inside.cells | cage.cells, with(inside.total, cage.total)};
      }
      if (const Cells in = wanted & ~inside.cells; in.any() && in.count() <= most_cells)
        conclude(group, in, inside.total, /*sticks_out=*/false);
      if ((wanted & ~touching.cells).any()) continue;
      if (const Cells out = touching.cells & ~wanted; out.any() && out.count() <= most_cells)
        conclude(group, out, touching.total, /*sticks_out=*/true);
    }
  }

 private:
  /// Some empty cells, and their total.
  struct Known {
    Cells cells;
    double total = 0;
  };

  bool adds() const { return operation_ == Operation::kPlus; }
  double nothing() const { return adds() ? 0 : 1; }
  double with(double total, double more) const { return adds() ? total + more : total * more; }
  double without(double total, double less) const { return adds() ? total - less : total / less; }
  int digit_at(int cell) const { return lowest_bit(board_[cell]) + 1; }

  /// Another operation's cage may have one total too: a 5− in a 6x6 adds up to 7.
  std::optional<double> agreed_total(const Cage& cage) const {
    if (cage.operation == operation_ && cage.target != kNoTarget) return cage.target;
    Fillings fillings(cages_, cage, board_.domains());
    std::optional<double> agreed;
    const auto agrees = [&](const Digits& filling) {
      double total = nothing();
      for (int place = 0; place < cage.size(); ++place)
        total = with(total, lowest_bit(filling[place]) + 1);
      return std::exchange(agreed, total).value_or(total) == total;
    };
    return fillings.can_be_listed() && fillings.for_each(agrees) ? agreed : std::nullopt;
  }

  void add_if_known(const Cage& cage) {
    Known known;
    for (const int cell : cage.cells) known.cells[cell] = empty_[cell];
    const std::optional<double> total = known.cells.any() ? agreed_total(cage) : std::nullopt;
    if (!total) return;
    known.total = *total;
    for (const int cell : cage.cells) {
      if (!empty_[cell]) known.total = without(known.total, digit_at(cell));
    }
    known_.push_back(known);
  }

  double need_of(const Group& group) const {
    double need = nothing();
    for (const int house : group.houses) {
      unsigned missing = houses_.all_digits();
      for (const int cell : houses_.cells(house)) missing &= empty_[cell] ? ~0U : ~board_[cell];
      for (const int value : Bits(missing)) need = with(need, value + 1);
    }
    return need;
  }

  void conclude(const Group& group, const Cells& cells, double of_cages, bool sticks_out) {
    const double need = need_of(group);
    const double left = sticks_out ? without(of_cages, need) : without(need, of_cages);
    Cage rest = {.operation = operation_};
    for (int cell = 0; cell < houses_.area(); ++cell) {
      if (cells[cell]) rest.cells.push_back(cell);
    }
    Digits digits{};
    if (left >= 1 && left <= kMostTarget && left == std::floor(left)) {
      rest.target = static_cast<int>(left);
      digits = Fillings(houses_, rest, /*is_distinct=*/false, board_.domains())
                   .digits()
                   .value_or(digits);
    }
    keep_digits(rest, digits, board_);
    board_.conclude(
        [&] {
          return reason(group, rest, digits, {need, of_cages}, sticks_out);
        },
        rest.size() - 1);
  }

  Reason reason(const Group& group, const Cage& rest, const Digits& digits,
                std::pair<double, double> totals, bool sticks_out) const {
    std::vector<std::string> names;
    std::vector<int> uses;
    for (const int house : group.houses) {
      names.push_back(houses_.name(house));
      std::ranges::copy(houses_.cells(house), std::back_inserter(uses));
    }
    if (sticks_out) std::ranges::copy(rest.cells, std::back_inserter(uses));
    const bool is_run = names.size() > 1 && group.houses.front() < houses_.line_count();
    const std::string place =
        is_run ? houses_.name_of_lines(group.houses.front(), group.houses.back()) : listed(names);
    Argument why = {say(sticks_out ? "cages.sticks_out" : "cages.left_in", place,
                        say(adds() ? "cages.add_up" : "cages.multiply"), std::llround(totals.first),
                        std::llround(totals.second))};
    if (rest.size() > 1) {
      why.text = say("cages.leaves", why.text, rest.target, houses_.names_of_cells(rest.cells));
      const Domains open(houses_.area(), houses_.all_digits());
      why.alone = Fillings(houses_, rest, /*is_distinct=*/false, open).digits();
    }
    return {.text = conclusion_told(why, houses_, rest, digits, board_),
            .uses = std::move(uses),
            .where = place,
            .names_singles = true};
  }

  const Cages& cages_;
  const latin::Houses& houses_;
  Operation operation_;
  Board& board_;
  Cells empty_;
  absl::InlinedVector<Known, 48> known_;
};

}  // namespace

void scan_sums_of_one_cell(const latin::Grid& grid, Board& board) {
  Totals(cages_of(grid), Operation::kPlus, board).scan(1);
}

void scan_sums_of_few_cells(const latin::Grid& grid, Board& board) {
  Totals(cages_of(grid), Operation::kPlus, board).scan(kFewCells);
}

void scan_products(const latin::Grid& grid, Board& board) {
  Totals(cages_of(grid), Operation::kTimes, board).scan(kFewCells);
}

}  // namespace gridsmith::internal::cages
