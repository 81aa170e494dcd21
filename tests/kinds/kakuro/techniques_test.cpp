#include "kinds/kakuro/techniques.h"

#include <gmock/gmock.h>

#include "engine/grade.h"
#include "engine/propagator.h"
#include "helpers.h"
#include "kinds/kakuro/generator.h"
#include "kinds/kakuro/logic.h"
#include "proof/proof.h"

namespace gridsmith::internal::kakuro {
namespace {

/// "12 9" is a cell with the candidates 1 and 2, and a cell with 9.
Domains candidates(std::string_view text) {
  Domains domains = {0};
  for (const char letter : text) {
    if (letter == ' ') {
      domains.push_back(0);
    } else {
      domains.back() |= bit(letter - '1');
    }
  }
  return domains;
}

/// A grid whose run 0 holds all its cells.
Clues one_run(int length, int sum) {
  const Size size = {2, length + 1};
  std::vector<Square> squares(size.area());
  squares[size.index({1, 0})].sums[kAcross] = sum;
  for (int col = 1; col <= length; ++col) squares[size.index({1, col})].white = true;
  return {size, squares};
}

/// After one scan of run 0, or of the grid; nothing on a contradiction.
std::optional<Domains> after_scan(const Clues& clues, std::string_view name, Domains domains) {
  const auto named = [&](const Technique& technique) { return technique.name == name; };
  Board board(/*explaining=*/true);
  board.reset(domains);
  KakuroLogic(clues).scan(std::find_if(ladder().begin(), ladder().end(), named) - ladder().begin(),
                          0, board);
  for (const Change& change : board.changes()) domains[change.variable] &= ~change.removed;
  if (board.failed()) return std::nullopt;
  return domains;
}

/// Adds to `used` every filling of a run that goes on from `chosen`.
void try_fillings(const Domains& open, int sum, Domains& chosen, Mask digits, Domains& used) {
  if (chosen.size() == open.size()) {
    if (sum == kNoSum || digit_sum(digits) == sum) add_singles(chosen, used);
    return;
  }
  for (const int value : Bits(open[chosen.size()] & ~digits)) {
    chosen.push_back(bit(value));
    try_fillings(open, sum, chosen, digits | bit(value), used);
    chosen.pop_back();
  }
}

TEST(KakuroTechniques, EachNarrowsItsTextbookRun) {
  struct Case {
    std::string_view technique;
    int sum;
    std::string_view before;
    std::string_view after;
  };
  for (const Case& c : std::initializer_list<Case>{
           {"sum-digits", 7, "123456789 123456789 2345", "124 124 24"},
           {"sum-digits", 14, "4 123456789 123456789", "4 123789 123789"},
           {"sum-digits", kNoSum, "4 345 1234", "4 35 123"},
           {"partner-digits", 10, "125 156789", "12 89"},
           {"required-digit", 22, "5678 5678 6789", "5678 5678 9"},
           {"naked-pair", 20, "12 12 123456789 123456789", "12 12 89 89"},
           {"combinations", 12, "12 123456 123456", "12 12456 12456"},
           {"hidden-pair", 12, "1234 1256 3456 3456", "12 12 3456 3456"},
           {"high-low", 16, "789 567 123456789", "789 567 1234"},
           {"exact-fit", 15, "13 13579 24569", "13 579 59"},
       }) {
    const Domains before = candidates(c.before);
    EXPECT_EQ(after_scan(one_run(before.size(), c.sum), c.technique, before), candidates(c.after))
        << c.technique << " on " << c.before;
  }
  EXPECT_EQ(after_scan(one_run(3, 12), "sum-digits", candidates("3 3 6")), std::nullopt);
  EXPECT_EQ(after_scan(one_run(2, 12), "sum-digits", candidates("3 8")), std::nullopt);
}

TEST(KakuroTechniques, NoneRemovesAFillingAndExactFitRemovesAllElse) {
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    const std::vector<int> values = random.permutation(kDigits);
    Domains open(random.between(1, 6));
    int sum = 0;
    for (size_t i = 0; i < open.size(); ++i) {
      const unsigned some = random.bits();
      open[i] = bit(values[i]) | (some & (some >> 9U) & kAllDigits);
      sum += values[i] + 1;
    }
    if (trial % 5 == 0) sum = kNoSum;
    Domains used(open.size());
    Domains chosen;
    try_fillings(open, sum, chosen, 0, used);

    const Clues clues = one_run(open.size(), sum);
    EXPECT_EQ(after_scan(clues, "exact-fit", open), used);
    for (const Technique& technique : ladder()) {
      const Domains left = after_scan(clues, technique.name, open).value();
      for (size_t i = 0; i < open.size(); ++i) ASSERT_EQ(used[i] & ~left[i], 0) << technique.name;
    }
  }
}

TEST(KakuroTechniques, AreaSumNeedsAllTheSumsOfOneSide) {
  // r3c4 alone joins the square at the top left to the one at the bottom right.
  const auto link_after = [](std::string_view top, std::string_view bottom) -> std::optional<Mask> {
    const PuzzlePtr puzzle = parsed(cat(R"(# 9\ 12\ # #
      \)",
                                        top, R"( . . 20\ #
      \16 . . . 11\
      # # \12 . .
      # # \)",
                                        bottom, " . .\n"));
    const auto after = after_scan(clues_of(*puzzle), "area-sum", puzzle->logic().start());
    return after ? std::optional((*after)[4]) : std::nullopt;
  };
  EXPECT_EQ(link_after("11", "13"), bit(5));
  EXPECT_EQ(link_after("?", "13"), bit(5));
  EXPECT_EQ(link_after("11", "?"), bit(5));
  EXPECT_EQ(link_after("?", "?"), kAllDigits);
  EXPECT_EQ(link_after("11", "14"), std::nullopt);
}

TEST(KakuroTechniques, AnEasySolveWritesDigitsInPlainWords) {
  const PuzzlePtr puzzle = parsed("# 4\\ 6\\\n\\3 . .\n\\7 . .\n");
  Budget budget;
  const Solutions solutions = solve(*puzzle, budget);
  ASSERT_EQ(solutions, (Solutions{{0, 1, 2, 3}}));
  const std::vector<Step> steps = explain(puzzle->logic(), solutions[0], budget).steps;
  ASSERT_EQ(steps.size(), 4U);
  EXPECT_EQ(steps[0].reason.text,
            "r2c2 is 1: the 3 across from r2c2 has 2 cells (1+2) and the 4 down from r2c2 has 2 "
            "cells (1+3); no other digit suits both");
  EXPECT_EQ(steps[1].reason.text, "r2c3 is 2: it is the last empty cell of the 3 across from r2c2");
}

TEST(KakuroTechniques, TheRunSettlerReachesTheEnginesFixpoint) {
  Random random(2);
  Budget budget;
  const Drafter draft = drafter({.kind = &kind(), .size = {9, 9}, .level = Level::kHard});
  for (int compared = 0; compared < 30;) {
    const std::optional<Drafted> drafted = draft(random, budget);
    if (!drafted) continue;
    Clues clues = clues_of(*drafted->puzzle);
    clues.runs[1].sum = kNoSum;
    const Level level = compared++ % 2 == 0 ? Level::kEasy : Level::kMedium;
    const KakuroLogic logic(clues);
    Domains expected = logic.start();
    ASSERT_TRUE(Propagator(logic, budget).settle(expected, level));

    RunSettler settler(clues, level, budget);
    const std::array window = {0, 2, 7};
    Domains found;
    settler.settle_without(window, found);
    settler.settle_from(window, found);
    EXPECT_EQ(found, expected);
  }
}

}  // namespace
}  // namespace gridsmith::internal::kakuro
