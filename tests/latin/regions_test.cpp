// A kind of the test's own, with regions that no shipped kind has, shows what the framework gives.

#include <set>

#include <gmock/gmock.h>

#include "core/text.h"
#include "engine/technique.h"
#include "latin/generator.h"
#include "latin/techniques.h"
#include "support/generating.h"
#include "support/positions.h"

namespace gridsmith::internal::latin {
namespace {

constexpr std::string_view kJigsaw =
    "aaabbbaacbbbaccddd"
    "ccceddfeeeedfffffe";
constexpr int kSide = 6;

constexpr auto kLadder = make_ladder<Scan>({
    {{"naked-single", Level::kEasy, 1}, in_houses<scan_naked_singles>},
    {{"region-single", Level::kEasy, 1.5}, in_houses<scan_hidden_singles_in_regions>},
    {{"hidden-single", Level::kEasy, 2}, in_houses<scan_hidden_singles_in_lines>},
    {{"locked-candidates", Level::kMedium, 2.5}, in_houses<scan_locked_candidates>},
    {{"naked-pair", Level::kMedium, 3}, in_houses<scan_naked_subsets, 2>},
    {{"hidden-pair", Level::kMedium, 3.2}, in_houses<scan_hidden_subsets, 2>},
    {{"x-wing", Level::kHard, 3.5}, in_houses<scan_fish, 2>},
    {{"xyz-wing", Level::kHard, 4}, in_houses<scan_xyz_wings>},
    {{"x-chain", Level::kHard, 5}, in_houses<scan_x_chains, 8>},
    {{"xy-chain", Level::kHard, 6}, in_houses<scan_xy_chains, 5>},
});

const Kind& irregular();
constexpr Variant kVariant = {irregular, kLadder.techniques, kLadder.scans};

/// A letter for each cell, and a dot for one in no region.
std::vector<Region> regions_of(std::string_view letters) {
  std::map<char, Region> found;
  for (int cell = 0; cell < std::ssize(letters); ++cell) {
    if (letters[cell] == '.') continue;
    found[letters[cell]].phrase = "box";
    found[letters[cell]].label = letters[cell];
    found[letters[cell]].cells.push_back(cell);
  }
  std::vector<Region> regions;
  regions.reserve(found.size());
  for (const auto& entry : found) regions.push_back(entry.second);
  return regions;
}

Grid blank(std::string_view letters) {
  return {std::make_shared<Houses>(kSide, regions_of(letters)), Givens(letters.size())};
}

const Kind& irregular() {
  static const Kind kind = {
      .name = "irregular",
      .ladder = kLadder.techniques,
      .drafter =
          [](const Request& request) {
            return make_drafter(request, kVariant, blank(request.options.at("regions")));
          },
  };
  return kind;
}

constexpr std::string_view kDiagonals = "a....b.a..b...ab....ba...b..a.b....a";

TEST(LatinRegions, OfAnyShapeGivePuzzlesOfEveryLevelThatTheProofAccepts) {
  for (const std::string_view letters : {kJigsaw, kDiagonals}) {
    for (const Level level : {Level::kEasy, Level::kMedium, Level::kHard, Level::kExpert}) {
      Request request = {&irregular(), {kSide, kSide}, level};
      request.options["regions"] = letters;
      const Drafter drafter = irregular().drafter(request);
      int made = 0;
      for (uint64_t attempt = 0; attempt < 2000 && made < 3; ++attempt) {
        Random random(1, attempt);
        Budget budget;
        const std::optional<Drafted> draft = drafter(random, budget);
        if (!draft) continue;
        ++made;
        EXPECT_EQ(testing::count_solutions(*draft->puzzle), 1);
        EXPECT_EQ(grade(draft->puzzle->logic(), draft->solution, budget).level, level);
        for (const Region& region : regions_of(letters)) {
          std::set<int> digits;
          for (const int cell : region.cells) digits.insert(draft->solution[cell]);
          EXPECT_EQ(digits.size(), kSide) << region.label;
        }
      }
      EXPECT_EQ(made, 3) << letters << " " << level_name(level);
    }
  }
}

TEST(LatinRegions, AreNamedInReasons) {
  const PuzzlePtr puzzle = make_puzzle(kVariant, blank(kJigsaw));
  testing::expect_deduction(
      puzzle->logic(),
      {"locked-candidates", "2,12-5 3,1-5", "1,456-5",
       "no other cell in row 1 is 5: box a has room for it only at r1c1, r1c2 and r1c3"});
}

TEST(LatinRegions, GiveOneIdToTurnedAndRenamedBlocksAndAnotherToOtherBlocks) {
  const auto form = [](std::string_view letters) {
    return make_puzzle(kVariant, blank(letters))->canonical_form();
  };
  std::string turned(kJigsaw.rbegin(), kJigsaw.rend());
  for (char& letter : turned) letter = letter == 'a' ? 'z' : letter;
  EXPECT_EQ(form(turned), form(kJigsaw));
  std::swap(turned[2], turned[8]);
  EXPECT_NE(form(turned), form(kJigsaw));
}

TEST(LatinRegions, OfTheWrongSizeAreRefused) {
  EXPECT_THAT([] { blank("aaaaa"); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("box a has 5 cells")));
}

}  // namespace
}  // namespace gridsmith::internal::latin
