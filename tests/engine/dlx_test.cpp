#include "engine/dlx.h"

#include <set>

#include <gtest/gtest.h>

#include "core/random.h"

namespace gridsmith::internal {
namespace {

/// Covers are sets of options, as bits.
using Covers = std::multiset<unsigned>;

/// Collects covers, and rules out each option's rival once the option is chosen.
class Collector final : public Dlx::Guide {
 public:
  explicit Collector(bool with_rivals) : with_rivals_(with_rivals) {}

  Verdict choose(int option) override {
    chosen_.push_back(chosen_.back() | bit(option));
    return Verdict::kNarrowed;
  }
  bool allows(int option) const override {
    return !with_rivals_ || !has(chosen_.back(), option ^ 1);
  }
  void retract() override { chosen_.pop_back(); }
  bool found() override {
    covers.insert(chosen_.back());
    return covers.size() == limit;
  }

  Covers covers;
  size_t limit = 0;

 private:
  bool with_rivals_;
  std::vector<unsigned> chosen_ = {0};
};

constexpr int kOptions = 12;

ExactCover random_problem(Random& random) {
  const int primary = random.between(1, 6);
  ExactCover problem(primary, random.below(4));
  for (int option = 0; option < kOptions; ++option) {
    std::vector<int> items = {random.below(primary)};
    for (int item = 0; item < problem.item_count(); ++item) {
      if (item != items.front() && random.chance(0.2)) items.push_back(item);
    }
    random.shuffle(items);
    problem.add(items, {}, 0);
  }
  return problem;
}

Covers covers_by_brute_force(const ExactCover& problem) {
  // For each set of options, the items that it covers, or -1 if it covers one twice.
  std::vector<int> covered = {0};
  for (int option = 0; option < kOptions; ++option) {
    int items = 0;
    for (const int item : problem.items(option)) items |= bit(item);
    for (int set = 0; set < bit(option); ++set) {
      covered.push_back((covered[set] & items) != 0 ? -1 : covered[set] | items);
    }
  }
  const int primary = first_bits(problem.primary_item_count());
  Covers covers;
  for (unsigned set = 0; set < covered.size(); ++set) {
    if (covered[set] >= 0 && (covered[set] & primary) == primary) covers.insert(set);
  }
  return covers;
}

Covers covers_by_dlx(const ExactCover& problem, bool with_rivals, size_t limit = 0) {
  Budget budget;
  Collector collector(with_rivals);
  collector.limit = limit;
  Dlx(problem, collector, budget).search();
  return collector.covers;
}

TEST(Dlx, FindsEachCoverThatBruteForceFindsOnce) {
  Random random(1);
  std::set<size_t> counts;
  for (int trial = 0; trial < 400; ++trial) {
    const ExactCover problem = random_problem(random);
    Covers covers = covers_by_brute_force(problem);
    counts.insert(std::min<size_t>(covers.size(), 3));
    EXPECT_EQ(covers_by_dlx(problem, false), covers);
    EXPECT_EQ(covers_by_dlx(problem, false, 2).size(), std::min<size_t>(covers.size(), 2));
    std::erase_if(covers, [](unsigned set) { return (set & (set >> 1U) & 0x5555U) != 0; });
    EXPECT_EQ(covers_by_dlx(problem, true), covers);
  }
  EXPECT_EQ(counts.size(), 4);
}

TEST(Dlx, GivesUpOnAHopelessSearchWhenItsBudgetIsSpent) {
  class Bystander final : public Dlx::Guide {
    Verdict choose(int /*option*/) override { return Verdict::kNothingNew; }
    bool allows(int /*option*/) const override { return true; }
    void retract() override {}
    bool found() override { return true; }
  } guide;
  constexpr int kPigeons = 20;
  ExactCover problem(kPigeons, kPigeons - 1);
  for (int pigeon = 0; pigeon < kPigeons; ++pigeon) {
    for (int hole = kPigeons; hole < problem.item_count(); ++hole) {
      problem.add(std::vector{pigeon, hole}, {}, 0);
    }
  }
  Budget budget(100'000);
  EXPECT_THROW(Dlx(problem, guide, budget).search(), BudgetSpent);
}

}  // namespace
}  // namespace gridsmith::internal
