#include "core/text.h"
#include "kinds/kakuro/techniques.h"
#include "kinds/kakuro/wording.h"

namespace gridsmith::internal::kakuro {
namespace {

/// A list of more sets than this would not help a reader.
constexpr size_t kMostSetsListed = 4;

/// What a run still allows, and why: "the 7 across from r1c1 has 3 cells (1+2+4)".
std::string allowance(const RunView& view) {
  if (!view.run().has_sum()) {
    return view.placed() == 0 ? cat(view.name(), " allows any digit")
                              : cat(view.name(), " already has ", digit_list(view.placed(), "and"));
  }
  std::vector<Mask> rests;
  for (const Mask set : view.combinations().sets) {
    if ((view.placed() & ~set) == 0) rests.push_back(set & ~view.placed());
  }
  if (rests.empty()) return cat(view.need(), " (no digits make that)");
  if (view.empty_count() == 1) return view.need();
  if (rests.size() <= kMostSetsListed) return cat(view.need(), " (", combination_list(rests), ")");
  if (view.allowed() == kAllDigits) return cat(view.need(), " (any digit)");
  return cat(view.need(), " (never with ", digit_list(kAllDigits & ~view.allowed()), ")");
}

std::string entry_text(const Clues& clues, int cell, Mask digit) {
  return cat(cell_name(clues.cells[cell]), " is ", digit_list(digit), ": ");
}

/// Why `cell` can take `digit` alone, or no digit if that is empty.
Reason crossing_reason(const RunView& across, const RunView& down, int cell, Mask digit) {
  const std::string runs = cat(allowance(across), " and ", allowance(down));
  const std::string marks = (across.allowed() & down.allowed()) == digit
                                ? ""
                                : cat(" among ", digit_list(across.board()[cell], "and"));
  Reason reason = {"", across.all_cells()};
  reason.text = digit == 0 ? cat(runs, "; no digit", marks, " suits both in ",
                                 cell_name(across.clues().cells[cell]))
                           : cat(entry_text(across.clues(), cell, digit), runs, "; no other digit",
                                 marks, " suits both");
  for (const int other : down.run().cells()) {
    if (other != cell) reason.uses.push_back(other);
  }
  return reason;
}

}  // namespace

void last_cell(const Clues& clues, Board& board) {
  if (!board.tracks_entries()) return;
  for (int cell = 0; cell < clues.cell_count(); ++cell) {
    if (board.entered(cell)) continue;
    for (const int run : clues.runs_of[cell]) {
      const RunView view(clues, run, board);
      if (view.empty_count() > 1 || !is_single(view.allowed())) continue;
      board.enter(cell, view.allowed());
      board.conclude([&] {
        return Reason{cat(entry_text(clues, cell, view.allowed()), "it is the last empty cell of ",
                          view.name()),
                      view.all_cells()};
      });
      break;
    }
  }
}

void last_candidate(const Clues& clues, Board& board) {
  if (!board.tracks_entries()) return;
  for (int cell = 0; cell < clues.cell_count(); ++cell) {
    if (board.entered(cell) || !is_single(board[cell])) continue;
    board.enter(cell, board[cell]);
    board.conclude([&] {
      return Reason{cat(entry_text(clues, cell, board[cell]), "it has no other candidate"), {cell}};
    });
  }
}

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
      return Reason{cat(view.name(), " repeats a digit"), view.all_cells()};
    });
  } else if (view.empty_count() > 0) {
    view.keep_everywhere(view.allowed());
    view.conclude([&] { return allowance(view); });
  } else if (view.run().has_sum() && view.sum_left() != 0) {
    view.board().contradiction([&] {
      return Reason{cat(view.name(), " adds up to ", digit_sum(view.placed())), view.all_cells()};
    });
  }
}

}  // namespace gridsmith::internal::kakuro
