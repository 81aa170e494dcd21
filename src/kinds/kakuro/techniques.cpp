#include "kinds/kakuro/techniques.h"

#include <algorithm>
#include <bitset>

#include "core/wording.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {

std::string RunView::name() const { return run_name(clues_, run_); }

std::string RunView::need() const {
  if (placed_ == 0) return say("kakuro.has_cells", name(), empty_count_);
  return say("kakuro.needs", name(), sum_left(), empty_count_);
}

int RunView::alternatives() const {
  if (!run_.has_sum()) return 0;
  const auto holds_placed = [&](Mask set) { return (placed_ & ~set) == 0; };
  const auto count =
      std::count_if(combinations_.sets.begin(), combinations_.sets.end(), holds_placed);
  return std::max(static_cast<int>(count) - 1, 0);
}

Reason RunView::reason(const std::string& cause) const {
  return {.text = say("kakuro.so", cause, latest_effects(clues_, board_)),
          .uses = all_cells(),
          .where = name(),
          .names_singles = true};
}

// Easy.

namespace {

/// A list of more sets than this would not help a reader.
constexpr size_t kMostSetsListed = 4;

/// What a run still allows, and why: "the 7 across from r1c1 has 3 cells (1+2+4)".
std::string allowance(const RunView& view) {
  if (!view.run().has_sum()) {
    return view.placed() == 0
               ? say("kakuro.allows_any", view.name())
               : say("kakuro.already_has", view.name(), digit_list(view.placed(), "and"));
  }
  std::vector<Mask> rests;
  for (const Mask set : view.combinations().sets) {
    if ((view.placed() & ~set) == 0) rests.push_back(set & ~view.placed());
  }
  if (rests.empty()) return say("kakuro.impossible", view.need());
  if (view.empty_count() == 1) return view.need();
  if (rests.size() <= kMostSetsListed)
    return say("kakuro.sets", view.need(), combination_list(rests));
  const Mask unfit = kAllDigits & ~view.allowed() & ~view.placed();
  const std::string placed = digit_list(view.placed(), "and");
  if (unfit == 0)
    return say(view.placed() == 0 ? "kakuro.any_digit" : "kakuro.any_but", view.need(), placed);
  return say(view.placed() == 0 ? "kakuro.never_with" : "kakuro.never_with_nor", view.need(),
             digit_list(unfit), placed);
}

/// Why the move that was just concluded takes its digits from the run.
std::string cause_of_loss(const RunView& view) {
  Mask lost = 0;
  for (const Change& change : view.board().changes(view.board().moves().back()))
    lost |= change.removed;
  if ((lost & ~view.placed()) != 0) return allowance(view);
  return say("kakuro.already_has", view.name(), digit_list(lost, "and"));
}

/// Why `cell` can take `digit` alone, or no digit if that is empty.
Reason crossing_reason(const RunView& across, const RunView& down, int cell, Mask digit) {
  const std::string name = cell_name(across.clues().cells[cell]);
  const bool by_sums_alone = (across.allowed() & down.allowed()) == digit;
  Reason reason = {digit == 0 ? say("kakuro.clash", name, allowance(across), allowance(down))
                              : say(by_sums_alone ? "kakuro.crossing" : "kakuro.crossing_among",
                                    name, digit_list(digit), allowance(across), allowance(down),
                                    digit_list(across.board()[cell], "and")),
                   across.all_cells()};
  for (const int other : down.run().cells()) {
    if (other != cell) reason.uses.push_back(other);
  }
  return reason;
}

}  // namespace

// The other digits are known, and only one makes up the sum.
void last_cell(const Clues& clues, Board& board) {
  if (!board.tracks_entries()) return;
  for (int cell = 0; cell < clues.cell_count(); ++cell) {
    if (board.entered(cell)) continue;
    for (const int run : clues.runs_of[cell]) {
      const RunView view(clues, run, board);
      if (view.empty_count() > 1 || !is_single(view.allowed())) continue;
      board.enter(cell, view.allowed());
      board.conclude([&] {
        return Reason{.text = say("kakuro.last_cell", cell_name(clues.cells[cell]),
                                  digit_list(view.allowed()), view.name()),
                      .uses = view.all_cells(),
                      .where = view.name()};
      });
      break;
    }
  }
}

// Every cell holds a digit, and all the others have been ruled out.
void last_candidate(const Clues& clues, Board& board) {
  if (!board.tracks_entries()) return;
  for (int cell = 0; cell < clues.cell_count(); ++cell) {
    if (board.entered(cell) || !is_single(board[cell])) continue;
    board.enter(cell, board[cell]);
    board.conclude([&] {
      return Reason{
          say("kakuro.last_candidate", cell_name(clues.cells[cell]), digit_list(board[cell])),
          {cell}};
    });
  }
}

// A cell's digit belongs to a combination of each of its runs, so both must allow it.
void crossing_runs(const Clues& clues, Board& board) {
  if (!board.tracks_entries()) return;
  for (int cell = 0; cell < clues.cell_count(); ++cell) {
    if (board.entered(cell)) continue;
    const RunView across(clues, clues.runs_of[cell][kAcross], board);
    const RunView down(clues, clues.runs_of[cell][kDown], board);
    const Mask digit = board[cell] & across.allowed() & down.allowed();
    const auto why = [&] { return crossing_reason(across, down, cell, digit); };
    if (digit == 0) board.contradiction(why);
    if (!is_single(digit)) continue;
    board.enter(cell, digit);
    board.conclude(why, across.alternatives() + down.alternatives());
  }
}

// The run's digits are a combination that holds all those placed, so an empty cell takes one of the
// others. This is also where a broken rule shows.
void sum_digits(const RunView& view) {
  if (count_bits(view.placed()) + view.empty_count() < view.run().length) {
    view.board().contradiction([&] {
      return Reason{say("kakuro.repeats", view.name()), view.all_cells()};
    });
  } else if (view.empty_count() > 0) {
    view.keep_everywhere(view.allowed());
    view.conclude([&] { return cause_of_loss(view); });
  } else if (view.run().has_sum() && view.sum_left() != 0) {
    view.board().contradiction([&] {
      return Reason{say("kakuro.adds_up_to", view.name(), digit_sum(view.placed())),
                    view.all_cells()};
    });
  }
}

// Medium.

namespace {

/// Visits what each combination would put in the empty cells, if it seems to fit: each of those
/// digits has a cell, and each cell has one of those digits. The true combination is among them.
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
  if (rests.empty()) return say("kakuro.nothing_fits", view.name());
  const std::string subject =
      view.run().has_sum() ? view.need() : say("kakuro.no_sum", view.name());
  return say("kakuro.only_fits", subject, combination_list(rests));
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
    const std::string shared = say("kakuro.pair", view.name(), cell_list(view.clues(), pair_cells),
                                   digit_list(pair, "and"));
    return view.run().has_sum() ? say("kakuro.pair_leaves", shared,
                                      view.sum_left() - digit_sum(pair), view.empty_count() - 2)
                                : shared;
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
  view.conclude([&] { return say("kakuro.partners", view.need()); });
}

// The run's own combination fits the candidates, so a digit in none that fit is not in the run.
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
    view.conclude([&] { return say("kakuro.required", fitting_text(view), value + 1); });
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
      view.conclude(
          [&] { return say("kakuro.hidden_pair", fitting_text(view), low + 1, high + 1); });
    }
  }
}

// Hard.

namespace {

/// The digits from `low` to `high`, which may lie outside 1 to 9.
Mask digits_between(int low, int high) {
  return first_bits(std::clamp(high, 0, kDigits)) & ~first_bits(std::clamp(low - 1, 0, kDigits));
}

/// Fills a run's empty cells in every way, from first to last. Whether a filling can be completed
/// depends only on the set of digits used so far, so each set is followed once.
class Fillings {
 public:
  explicit Fillings(const RunView& view) : view_(view) { completes(0, view.placed()); }

  /// The digits that some filling puts in the empty cell at `position`.
  Mask digits_at(int position) const { return digits_[position]; }

 private:
  bool completes(int position, Mask used) {
    if (position == view_.empty_count()) return true;
    if (followed_[used]) return completed_[used];
    Mask good = 0;
    const Mask open = view_.board()[view_.empty_cells()[position]];
    for (const int value : Bits(open & view_.combinations().allowed[used])) {
      if (completes(position + 1, used | bit(value))) good |= bit(value);
    }
    digits_[position] |= good;
    followed_[used] = true;
    completed_[used] = good != 0;
    return good != 0;
  }

  const RunView& view_;
  std::array<Mask, kDigits> digits_{};
  std::bitset<kDigitSets> followed_;
  std::bitset<kDigitSets> completed_;
};

}  // namespace

// A cell makes up what the others leave of the sum, and they give no less than their lowest
// candidates and no more than their highest.
void high_low(const RunView& view) {
  if (view.empty_count() < 3 || !view.run().has_sum()) return;
  Board& board = view.board();
  const auto least = [&](int cell) { return lowest_bit(board[cell]) + 1; };
  const auto most = [&](int cell) { return highest_bit(board[cell]) + 1; };
  int all_least = 0;
  int all_most = 0;
  for (const int cell : view.empty_cells()) {
    all_least += least(cell);
    all_most += most(cell);
  }
  const int sum = view.sum_left();
  for (const int cell : view.empty_cells()) {
    const int others_least = all_least - least(cell);
    const int others_most = all_most - most(cell);
    board.keep(cell, digits_between(sum - others_most, sum - others_least));
    view.conclude([&] {
      std::vector<std::string> bounds;
      if (most(cell) + others_least > sum) bounds.push_back(say("kakuro.at_least", others_least));
      if (least(cell) + others_most < sum) bounds.push_back(say("kakuro.at_most", others_most));
      return say("kakuro.high_low", view.need(), cell_name(view.clues().cells[cell]),
                 listed(bounds));
    });
  }
}

// A solution fills the run from its candidates, so it is one of the fillings that are tried.
void exact_fit(const RunView& view) {
  const Fillings fillings(view);
  for (int i = 0; i < view.empty_count(); ++i) {
    view.board().keep(view.empty_cells()[i], fillings.digits_at(i));
  }
  view.conclude([&] { return say("kakuro.exact_fit", view.name()); });
}

}  // namespace gridsmith::internal::kakuro
