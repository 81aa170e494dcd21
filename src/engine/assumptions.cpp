#include "engine/assumptions.h"

#include <array>
#include <limits>

#include "core/text.h"
#include "engine/refutation_story.h"

namespace gridsmith::internal {

void scan_refutations(Propagator& propagator, const Domains& domains, const Solution& solution,
                      Board& board) {
  std::vector<int> open;
  for (int variable = 0; variable < std::ssize(domains); ++variable) {
    if (has_several(domains[variable])) open.push_back(variable);
  }
  std::stable_sort(open.begin(), open.end(),
                   [&](int a, int b) { return count_bits(domains[a]) < count_bits(domains[b]); });

  std::vector<std::pair<int, int>> refuted;
  int fewest_waves = std::numeric_limits<int>::max();
  int fewest_values = std::numeric_limits<int>::max();
  Domains harmless(domains.size());
  Domains trial;
  for (const int variable : open) {
    const int values = count_bits(domains[variable]);
    for (const int value : Bits(domains[variable] & ~bit(solution[variable]))) {
      const int wave_limit = fewest_waves - (values > fewest_values ? 1 : 0);
      if (wave_limit == 0 || has(harmless[variable], value)) continue;
      trial = domains;
      trial[variable] = bit(value);
      const Waves waves = propagator.follow(trial, variable, wave_limit);
      if (waves.end == Waves::End::kSettled) add_singles(trial, harmless);
      if (waves.end != Waves::End::kContradiction) continue;
      if (waves.count < fewest_waves) refuted.clear();
      fewest_waves = waves.count;
      fewest_values = values;
      refuted.emplace_back(variable, value);
    }
  }

  for (const auto& move : refuted) {
    board.remove(move.first, bit(move.second));
    board.conclude(
        [&] { return refutation_story(propagator.logic(), domains, move.first, move.second); },
        fewest_waves);
  }
}

void scan_search(Propagator& propagator, const Domains& domains, const Solution& solution,
                 Board& board) {
  std::vector<int> best;
  int least_left = std::numeric_limits<int>::max();
  Domains trial;
  for (int variable = 0; variable < std::ssize(domains); ++variable) {
    if (!has_several(domains[variable])) continue;
    trial = domains;
    trial[variable] = bit(solution[variable]);
    propagator.settle(trial, Level::kEasy, std::array{variable});
    const int left = spare_values(trial);
    if (left < least_left) best.clear();
    if (left <= least_left) best.push_back(variable);
    least_left = std::min(least_left, left);
  }

  for (const int variable : best) {
    const Mask value = bit(solution[variable]);
    board.enter(variable, value);
    board.conclude([&] {
      return Reason{
          cat(propagator.logic().claim(variable, value),
              ": no single assumption fails here, but a deeper search rules out the rest"),
          {variable}};
    });
  }
}

}  // namespace gridsmith::internal
