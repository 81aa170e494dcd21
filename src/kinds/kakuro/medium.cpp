#include "core/text.h"
#include "kinds/kakuro/techniques.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {
namespace {

/// Visits what each combination would put in the empty cells, if it fits at a glance: each of those
/// digits has a cell, and each cell has one of those digits.
template <class Visit>
void for_each_fitting(const RunView& view, const Visit& visit) {
  const Board& board = view.board();
  Mask candidates = 0;
  for (const int cell : view.empty_cells()) candidates |= board[cell];
  for (const Mask set : view.combinations().sets) {
    const Mask rest = set & ~view.placed();
    if ((view.placed() & ~set) != 0 || (rest & ~candidates) != 0) continue;
    bool fits = true;
    for (const int cell : view.empty_cells()) fits &= (board[cell] & rest) != 0;
    if (fits) visit(rest);
  }
}

/// The digits that every fitting combination needs.
Mask required_digits(const RunView& view) {
  Mask required = view.allowed();
  for_each_fitting(view, [&](Mask rest) { required &= rest; });
  return required;
}

std::string fitting_text(const RunView& view) {
  std::vector<Mask> rests;
  for_each_fitting(view, [&](Mask rest) { rests.push_back(rest); });
  if (rests.empty()) return cat("no combination fits the candidates of ", view.name());
  const std::string subject = view.run().has_sum() ? view.need() : cat(view.name(), " has no sum");
  return cat(subject, ", where only ", combination_list(rests), " fits the candidates");
}

/// The empty cells that may hold `value`, as bits by their position among those cells.
unsigned places_of(const RunView& view, int value) {
  unsigned places = 0;
  for (int i = 0; i < view.empty_count(); ++i) {
    if (has(view.board()[view.empty_cells()[i]], value)) places |= bit(i);
  }
  return places;
}

/// The digits that make `sum` with a different digit among `digits`.
Mask partners(Mask digits, int sum) {
  Mask found = 0;
  for (const int value : Bits(digits)) {
    const int partner = sum - (value + 1) - 1;
    if (partner >= 0 && partner < kDigits && partner != value) found |= bit(partner);
  }
  return found;
}

void narrow_beside_pair(const RunView& view, const std::array<int, 2>& pair_cells) {
  const Mask pair = view.board()[pair_cells[0]];
  for (const int cell : view.empty_cells()) {
    if (cell == pair_cells[0] || cell == pair_cells[1]) continue;
    view.board().keep(cell, view.combinations().allowed[view.placed() | pair]);
  }
  view.conclude([&] {
    const std::string rest = cat(", which leaves ", view.sum_left() - digit_sum(pair), " from ",
                                 counted(view.empty_count() - 2, "cell"));
    return cat("in ", view.name(), ", ", cell_list(view.clues(), pair_cells), " share ",
               digit_list(pair, "and"), " between them", view.run().has_sum() ? rest : "");
  });
}

}  // namespace

// Two cells that must make a sum can only hold digits whose partner is open in the other.
void partner_digits(const RunView& view) {
  if (view.empty_count() != 2 || !view.run().has_sum()) return;
  Board& board = view.board();
  const int first = view.empty_cells()[0];
  const int second = view.empty_cells()[1];
  const int sum = view.sum_left();
  board.keep(first, partners(board[second], sum));
  board.keep(second, partners(board[first], sum));
  view.conclude([&] {
    return cat(view.need(), ", and a digit in one needs its partner among the other's candidates");
  });
}

void fitting_combinations(const RunView& view) {
  if (view.empty_count() < 2) return;
  Mask usable = 0;
  for_each_fitting(view, [&](Mask rest) { usable |= rest; });
  view.keep_everywhere(usable);
  view.conclude([&] { return fitting_text(view); });
}

// A digit that the run cannot do without goes in the only cell that can take it.
void required_digit(const RunView& view) {
  if (view.empty_count() < 2) return;
  for (const int value : Bits(required_digits(view))) {
    const unsigned places = places_of(view, value);
    if (!is_single(places)) continue;
    view.board().enter(view.empty_cells()[lowest_bit(places)], bit(value));
    view.conclude([&] {
      return cat(fitting_text(view), "; that takes the digit ", value + 1, ", which has one place");
    });
  }
}

// Two cells with the same two candidates use up both, so for the others they count as placed.
void naked_pair(const RunView& view) {
  if (view.empty_count() < 3) return;
  const Board& board = view.board();
  const std::span<const int> cells = view.empty_cells();
  for (size_t i = 0; i < cells.size(); ++i) {
    if (count_bits(board[cells[i]]) != 2) continue;
    for (size_t j = i + 1; j < cells.size(); ++j) {
      if (board[cells[j]] == board[cells[i]]) narrow_beside_pair(view, {cells[i], cells[j]});
    }
  }
}

// Two required digits that have the same two places fill both.
void hidden_pair(const RunView& view) {
  if (view.empty_count() < 3) return;
  const Mask required = required_digits(view);
  for (const int low : Bits(required)) {
    const unsigned places = places_of(view, low);
    if (count_bits(places) != 2) continue;
    for (const int high : Bits(required & ~first_bits(low + 1))) {
      if (places_of(view, high) != places) continue;
      for (const int i : Bits(places))
        view.board().keep(view.empty_cells()[i], bit(low) | bit(high));
      view.conclude([&] {
        return cat(fitting_text(view), "; that takes the digits ", low + 1, " and ", high + 1,
                   ", which have the same two places");
      });
    }
  }
}

}  // namespace gridsmith::internal::kakuro
