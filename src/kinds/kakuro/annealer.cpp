#include "kinds/kakuro/annealer.h"

#include <algorithm>

#include "engine/anneal.h"

namespace gridsmith::internal::kakuro {
namespace {

/// In units of doubt.
constexpr double kSolvingTemperature = 12;
constexpr int kTriesPerWindowCell = 6;

}  // namespace

Annealer::Annealer(Filling& filling, Level rung, Random& random, Budget& budget)
    : filling_(filling), random_(random), budget_(budget), settler_(filling.clues(), rung, budget) {
  refresh();
}

bool Annealer::solve(int windows) {
  int energy = total_doubt(open_);
  const Judge judge = [&](const Domains& open) {
    const int next = total_doubt(open);
    if (!keeps_move(next - energy, kSolvingTemperature, random_)) return Verdict::kUndo;
    energy = next;
    return energy == 0 ? Verdict::kDone : Verdict::kKeep;
  };
  for (; energy > 0 && windows > 0; --windows) edit_around(pick_open_cell(), judge);
  return energy == 0;
}

bool Annealer::edit_around(int centre, const Judge& judge) {
  open_window(centre);
  const int tries = kTriesPerWindowCell * static_cast<int>(window_cells_.size());
  for (int i = 0; i < tries; ++i) {
    const std::optional<Filling::Edit> edit =
        filling_.propose(random_.pick(window_cells_), random_);
    if (!edit || (edit->partner && !is_in_window(*edit->partner))) continue;
    const Filling::Edit undo = filling_.apply(*edit);
    budget_.spend(20 + std::ssize(open_) / 4);
    trial_ = outside_;
    settler_.settle_from(window_runs_, trial_);
    const Verdict verdict = judge(trial_);
    if (verdict == Verdict::kUndo) {
      filling_.apply(undo);
      continue;
    }
    open_.swap(trial_);
    if (verdict == Verdict::kDone) return true;
  }
  return false;
}

int Annealer::pick_open_cell() {
  const int cells = filling_.clues().cell_count();
  const auto open_cells = static_cast<int>(std::count_if(open_.begin(), open_.end(), has_several));
  if (open_cells == 0) return random_.below(cells);
  int skip = random_.below(open_cells);
  int cell = 0;
  while (!has_several(open_[cell]) || skip-- > 0) ++cell;
  return cell;
}

void Annealer::open_window(int centre) {
  const Clues& clues = filling_.clues();
  window_cells_ = {centre};
  window_runs_.clear();
  for (const int run : clues.runs_of[centre]) {
    for (const int cell : clues.runs[run].cells()) {
      if (cell != centre) window_cells_.push_back(cell);
      window_runs_.push_back(clues.crossing(run, cell));
    }
  }
  settler_.settle_without(window_runs_, outside_);
}

bool Annealer::is_in_window(int cell) const {
  return std::find(window_cells_.begin(), window_cells_.end(), cell) != window_cells_.end();
}

}  // namespace gridsmith::internal::kakuro
