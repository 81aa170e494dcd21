#include "kinds/kakuro/filling.h"

#include <algorithm>

#include "engine/anneal.h"

namespace gridsmith::internal::kakuro {
namespace {

constexpr int kLeaningMovesPerCell = 20;
/// In units of doubt. It gives about as many sums with one combination as published puzzles have.
constexpr double kLeaningTemperature = 6;

std::optional<Solution> random_answer(const Clues& layout, Random& random) {
  // Cells between long runs have the least choice, so they go first.
  const auto crowd = [&](int cell) {
    const auto [across, down] = layout.runs_of[cell];
    return layout.runs[across].length + layout.runs[down].length;
  };
  std::vector<int> order = random.permutation(layout.cell_count());
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return crowd(a) > crowd(b); });
  Solution answer(layout.cells.size());
  std::vector<Mask> used(layout.runs.size());
  for (const int cell : order) {
    const auto [across, down] = layout.runs_of[cell];
    const Mask free = kAllDigits & ~used[across] & ~used[down];
    if (free == 0) return std::nullopt;
    answer[cell] = random.member(free);
    used[across] |= bit(answer[cell]);
    used[down] |= bit(answer[cell]);
  }
  return answer;
}

}  // namespace

Filling::Filling(Clues layout, Solution answer)
    : clues_(std::move(layout)), answer_(std::move(answer)), used_(clues_.runs.size()) {
  for (int run = 0; run < clues_.run_count(); ++run) {
    for (const int cell : clues_.runs[run].cells()) used_[run] |= bit(answer_[cell]);
    show_sum(run);
  }
}

std::optional<Filling> Filling::start(Clues layout, Random& random, Budget& budget) {
  std::optional<Solution> answer = random_answer(layout, random);
  if (!answer) return std::nullopt;
  Filling filling(std::move(layout), *std::move(answer));
  filling.lean_to_telling_sums(random, budget);
  return filling;
}

void Filling::lean_to_telling_sums(Random& random, Budget& budget) {
  const int moves = kLeaningMovesPerCell * clues_.cell_count();
  budget.spend(int64_t{40} * moves);
  for (int move = 0; move < moves; ++move) {
    const std::optional<Edit> edit = propose(random.below(clues_.cell_count()), random);
    if (!edit) continue;
    const int before = vagueness_around(*edit);
    const Edit undo = apply(*edit);
    if (!keeps_move(vagueness_around(*edit) - before, kLeaningTemperature, random)) apply(undo);
  }
}

/// The doubt that the sums alone leave in the runs of an edit's cells.
int Filling::vagueness_around(const Edit& edit) const {
  const auto allowed = [&](int run) {
    return combinations(clues_.runs[run].length, clues_.runs[run].sum).allowed[0];
  };
  int total = 0;
  const auto add_runs_of = [&](int edited) {
    for (const int run : clues_.runs_of[edited]) {
      const Mask digits = allowed(run);
      for (const int cell : clues_.runs[run].cells()) {
        total += doubt(digits & allowed(clues_.crossing(run, cell)));
      }
    }
  };
  add_runs_of(edit.cell);
  if (edit.partner) add_runs_of(*edit.partner);
  return total;
}

std::optional<Filling::Edit> Filling::propose(int cell, Random& random) const {
  const int value = (answer_[cell] + random.between(1, kDigits - 1)) % kDigits;
  const auto [across, down] = clues_.runs_of[cell];
  const bool in_across = has(used_[across], value);
  const bool in_down = has(used_[down], value);
  if (in_across && in_down) return std::nullopt;
  if (!in_across && !in_down) return Edit{cell, value};

  const int run = in_across ? across : down;
  const auto cells = clues_.runs[run].cells();
  const int partner =
      *std::find_if(cells.begin(), cells.end(), [&](int other) { return answer_[other] == value; });
  if (has(used_[clues_.crossing(run, partner)], answer_[cell])) return std::nullopt;
  return Edit{cell, value, partner};
}

Filling::Edit Filling::apply(const Edit& edit) {
  const int old_value = answer_[edit.cell];
  set(edit.cell, edit.value);
  if (edit.partner) set(*edit.partner, old_value);
  return {edit.cell, old_value, edit.partner};
}

// Halfway through a swap a run has one digit twice, which toggling bits takes in its stride.
void Filling::set(int cell, int value) {
  for (const int run : clues_.runs_of[cell]) {
    used_[run] ^= bit(answer_[cell]) ^ bit(value);
    if (clues_.runs[run].has_sum()) clues_.runs[run].sum += value - answer_[cell];
  }
  answer_[cell] = value;
}

}  // namespace gridsmith::internal::kakuro
