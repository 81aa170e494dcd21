#include "engine/assumptions.h"

#include <algorithm>
#include <array>
#include <limits>

#include "core/wording.h"
#include "engine/deducer.h"

namespace gridsmith::internal {
namespace {

/// A wrong value that the easy techniques may refute, in `waves` or more.
struct Suspect {
  int waves = 0;
  /// How many its variable has.
  int values = 0;
  int variable = 0;
  int value = 0;

  auto operator<=>(const Suspect&) const = default;
};

/// The likeliest to be refuted soonest come first.
std::vector<Suspect> suspects_in(Propagator& propagator, const Domains& domains,
                                 const Solution& solution) {
  std::vector<Suspect> suspects;
  Domains harmless(domains.size());
  Domains trial;
  int wave_limit = kNoWaveLimit;
  for (int variable = 0; variable < std::ssize(domains); ++variable) {
    for (const int value : Bits(domains[variable] & ~bit(solution[variable]))) {
      if (has(harmless[variable], value)) continue;
      trial = domains;
      trial[variable] = bit(value);
      const Waves waves = propagator.follow_quickly(trial, std::array{variable}, wave_limit);
      if (waves.end == Waves::End::kSettled) {
        add_singles(trial, harmless);
        continue;
      }
      const bool refuted = waves.end == Waves::End::kContradiction;
      suspects.push_back(
          {waves.count + (refuted ? 0 : 1), count_bits(domains[variable]), variable, value});
      // The limit only saves time, as a suspect that reaches it is kept. The written waves are
      // about half as many again as a kernel's.
      const int slack = propagator.logic().kernel() != nullptr ? waves.count / 2 : 0;
      if (refuted) wave_limit = std::min(wave_limit, waves.count + slack);
    }
  }
  std::ranges::sort(suspects);
  return suspects;
}

}  // namespace

void scan_refutations(Propagator& propagator, const Domains& domains, const Solution& solution,
                      Board& board) {
  std::vector<Suspect> refuted;
  std::pair best = {kNoWaveLimit, 0};
  Domains trial;
  for (Suspect suspect : suspects_in(propagator, domains, solution)) {
    if (std::pair(suspect.waves, suspect.values) > best) break;
    trial = domains;
    trial[suspect.variable] = bit(suspect.value);
    // With more values than the best so far, it must take fewer waves.
    const int wave_limit = best.first - (suspect.values > best.second && !refuted.empty() ? 1 : 0);
    const Waves waves = propagator.follow(trial, std::array{suspect.variable}, wave_limit);
    if (waves.end != Waves::End::kContradiction) continue;
    suspect.waves = waves.count;
    if (std::pair(suspect.waves, suspect.values) < best) refuted.clear();
    best = {suspect.waves, suspect.values};
    refuted.push_back(suspect);
  }

  std::ranges::sort(refuted);
  for (const Suspect& move : refuted) {
    board.remove(move.variable, bit(move.value));
    board.conclude(
        [&] {
          return refutation_story(propagator.logic(), domains, move.variable, move.value,
                                  propagator.budget());
        },
        move.waves);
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
      return Reason{say("searched", propagator.logic().claim(variable, value)), {variable}};
    });
  }
}

}  // namespace gridsmith::internal
