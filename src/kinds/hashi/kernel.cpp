#include "kinds/hashi/kernel.h"

#include <algorithm>

#include <absl/container/fixed_array.h>

#include "kinds/hashi/tally.h"

namespace gridsmith::internal::hashi {
namespace {

using Allowed = std::array<uint8_t, kAnyBridges + 1>;

/// By the bridges that an island lacks and the room that it has to spare, both up to 2: what is
/// left of each set of open values.
constexpr auto kAllowed = [] {
  std::array<std::array<Allowed, kMaxBridges + 1>, kMaxBridges + 1> table{};
  for (int lacking = 0; lacking <= kMaxBridges; ++lacking) {
    for (int spare = 0; spare <= kMaxBridges; ++spare) {
      for (Mask open = 1; open <= kAnyBridges; ++open) {
        const Mask too_few = first_bits(std::max(most(open) - spare, 0));
        table[lacking][spare][open] = open & at_most(fewest(open) + lacking) & ~too_few;
      }
    }
  }
  return table;
}();

/// One run. Its lists are appended to by writing past the end and then moving the end or not.
class WaveRun {
 public:
  WaveRun(const Chart& chart, Domains& domains)
      : chart_(chart),
        network_(chart.network),
        domains_(domains),
        is_queued_(network_.island_count(), false),
        queue_(network_.island_count() + 1),
        narrowings_(4 * network_.island_count() + 1) {}

  void queue(int island) {
    queue_[queued_] = island;
    queued_ += is_queued_[island] ? 0 : 1;
    is_queued_[island] = true;
  }

  void queue_ends(int pair) {
    for (const int island : network_.ends(pair)) queue(island);
  }

  void clear_crossings(int pair) {
    if (has(domains_[pair], 0)) return;
    for (const int other : network_.crossings(pair)) {
      if (domains_[other] == kNoBridge) continue;
      broken_ = broken_ || !has(domains_[other], 0);
      domains_[other] = kNoBridge;
      queue_ends(other);
    }
  }

  /// Every island of a wave sees the same domains, so their order does not matter.
  Waves finish(int wave_limit) {
    for (int wave = 1; wave <= wave_limit; ++wave) {
      for (int i = 0; i < queued_; ++i) look_at(queue_[i]);
      queued_ = 0;
      for (int i = 0; i < narrowed_; ++i) apply(narrowings_[i]);
      narrowed_ = 0;
      if (broken_) return {Waves::End::kContradiction, wave};
      if (queued_ == 0) return {Waves::End::kSettled, wave};
    }
    return {Waves::End::kLimit, wave_limit};
  }

 private:
  struct Narrowing {
    int pair;
    Mask allowed;
  };

  void look_at(int island) {
    is_queued_[island] = false;
    const int number = chart_.number(island);
    if (number == kUnnumbered) return;
    const Tally tally = tally_of(network_, island, domains_);
    if (number < tally.sure || number > tally.room) {
      broken_ = true;
      return;
    }
    const Allowed& allowed = kAllowed[std::min(number - tally.sure, kMaxBridges)]
                                     [std::min(tally.room - number, kMaxBridges)];
    const int count = static_cast<int>(network_.pairs_of(island).size());
#pragma GCC unroll 4
    for (int port = 0; port < 4; ++port) {
      const int pair = network_.padded_pairs_of(island)[port];
      const Mask open = domains_[pair];
      narrowings_[narrowed_] = {pair, allowed[open]};
      narrowed_ += static_cast<int>(port < count) & static_cast<int>(allowed[open] != open);
    }
  }

  void apply(Narrowing narrowing) {
    const Mask before = domains_[narrowing.pair];
    const Mask after = domains_[narrowing.pair] = before & narrowing.allowed;
    broken_ = broken_ || after == 0;
    queue_ends(narrowing.pair);
    if (has(before & ~after, 0)) clear_crossings(narrowing.pair);
  }

  /// Grids of up to this many islands need no allocation.
  static constexpr size_t kUsualIslands = 400;

  const Chart& chart_;
  const Network& network_;
  std::span<Mask> domains_;
  absl::FixedArray<bool, kUsualIslands> is_queued_;
  absl::FixedArray<int, kUsualIslands> queue_;
  absl::FixedArray<Narrowing, 4 * kUsualIslands> narrowings_;
  int queued_ = 0;
  int narrowed_ = 0;
  bool broken_ = false;
};

}  // namespace

Waves CountingKernel::run(Domains& domains, int wave_limit) const {
  WaveRun run(chart_, domains);
  for (int island = 0; island < chart_.network.island_count(); ++island) run.queue(island);
  for (int pair = 0; pair < chart_.network.pair_count(); ++pair) run.clear_crossings(pair);
  return run.finish(wave_limit);
}

Waves CountingKernel::run_after(std::span<const int> changed, Domains& domains,
                                int wave_limit) const {
  WaveRun run(chart_, domains);
  for (const int pair : changed) {
    run.queue_ends(pair);
    run.clear_crossings(pair);
  }
  return run.finish(wave_limit);
}

}  // namespace gridsmith::internal::hashi
