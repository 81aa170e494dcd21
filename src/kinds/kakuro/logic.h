#pragma once

#include "engine/logic.h"
#include "kinds/kakuro/techniques.h"

namespace gridsmith::internal::kakuro {

std::span<const Technique> ladder();

/// A variable is a white cell, and a unit is a run. The clues must outlive the logic; their sums
/// may change between solves.
class KakuroLogic final : public Logic {
 public:
  explicit KakuroLogic(const Clues& clues) : clues_(clues) {}

  std::span<const Technique> ladder() const override { return kakuro::ladder(); }
  Domains start() const override;
  void scan(int technique, int unit, Board& board) const override;
  int scan_work(int technique) const override;
  int unit_count() const override { return clues_.run_count(); }
  std::span<const int> units_of(int variable) const override { return clues_.runs_of[variable]; }
  bool pencils() const override { return true; }
  Level search_level() const override { return Level::kHard; }
  void tidy(Board& board) const override;
  std::string name(int variable) const override;
  std::string claim(int variable, Mask values) const override;

 private:
  const Clues& clues_;
};

/// Propagates the techniques that look at one run, for clues that have a solution. Annealing meets
/// the same runs again and again, so it remembers what the techniques made of each.
class RunSettler {
 public:
  /// The sums may change between calls. Levels above hard count as hard.
  RunSettler(const Clues& clues, Level level, Budget& budget);

  /// All that can be deduced without the `ignored` runs.
  void settle_without(std::span<const int> ignored, Domains& domains);
  /// Goes on from there with those runs too.
  void settle_from(std::span<const int> runs, Domains& domains);

 private:
  /// A run's sum and candidates, nine bits each.
  using Packed = std::array<uint64_t, 2>;
  struct Memory {
    Packed before{};
    Packed after{};
  };

  void enqueue(int run);
  void drain(Domains& domains);
  void settle_run(int number, Domains& domains);
  Packed work_out(int number, const Domains& domains);

  const Clues& clues_;
  Budget& budget_;
  std::vector<void (*)(const RunView&)> scans_;
  std::vector<Memory> memory_;
  std::vector<int> queue_;
  std::vector<uint8_t> queued_;
  Domains scratch_;
  Board board_;
};

}  // namespace gridsmith::internal::kakuro
