#include "kinds/kakuro/filling.h"

#include <algorithm>

#include "engine/anneal.h"

namespace gridsmith::internal::kakuro {
namespace {

constexpr int kLeaningMovesPerCell = 20;

}  // namespace

std::optional<Filling> Filling::start(Clues layout, double temperature, Random& random,
                                      Budget& budget) {
  Filling filling(std::move(layout));
  if (!filling.fill(random)) return std::nullopt;
  filling.lean_to_telling_sums(temperature, random, budget);
  return filling;
}

Filling::Filling(Clues layout)
    : clues_(std::move(layout)), answer_(clues_.cells.size()), used_(clues_.runs.size()) {}

bool Filling::fill(Random& random) {
  // Cells between long runs have the least choice, so they go first.
  const auto crowd = [&](int cell) {
    const auto [across, down] = clues_.runs_of[cell];
    return clues_.runs[across].length + clues_.runs[down].length;
  };
  std::vector<int> order = random.permutation(clues_.cell_count());
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return crowd(a) > crowd(b); });
  for (const int cell : order) {
    const auto [across, down] = clues_.runs_of[cell];
    const Mask free = kAllDigits & ~used_[across] & ~used_[down];
    if (free == 0) return false;
    answer_[cell] = random.member(free);
    used_[across] |= bit(answer_[cell]);
    used_[down] |= bit(answer_[cell]);
  }
  for (int run = 0; run < clues_.run_count(); ++run) show_sum(run);
  return true;
}

void Filling::lean_to_telling_sums(double temperature, Random& random, Budget& budget) {
  const int moves = kLeaningMovesPerCell * clues_.cell_count();
  budget.spend(int64_t{40} * moves);
  for (int move = 0; move < moves; ++move) {
    const std::optional<Edit> edit = propose(random.below(clues_.cell_count()), random);
    if (!edit) continue;
    const int before = vagueness_around(*edit);
    const Edit undo = apply(*edit);
    if (!keeps_move(vagueness_around(*edit) - before, temperature, random)) apply(undo);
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
