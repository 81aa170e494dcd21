#include "kinds/futoshiki/forms.h"

#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "core/text.h"
#include "support/reading.h"

namespace gridsmith::internal::futoshiki {
namespace {

using testing::clues_json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::read_clues;
using testing::rewritten;

/// A 2 at r1c4, r1c1 < r1c2, r3c3 > r3c4, r1c2 < r2c2 and r3c1 > r4c1.
std::string typed_sample() {
  latin::Givens givens(16);
  givens[3] = 2;
  return clues_json(make_puzzle({4, givens, {{0, 1}, {11, 10}, {1, 5}, {12, 8}}}));
}

const std::string kNarrowDrawing = ".<. . 2\n  ^\n. . . .\n\n. . .>.\nv\n. . . .\n";

Clues scattered_clues(int side, bool with_givens, bool with_signs, Random& random) {
  Clues clues{side, latin::Givens(side * side), {}};
  for (int cell = 0; cell < side * side; ++cell) {
    if (with_givens && random.below(4) == 0) clues.givens[cell] = 1 + random.below(side);
    for (const int other : {cell % side + 1 < side ? cell + 1 : side * side, cell + side}) {
      if (!with_signs || other >= side * side || random.below(4) != 0) continue;
      clues.signs.push_back(random.below(2) == 0 ? Sign{cell, other} : Sign{other, cell});
    }
  }
  return clues;
}

TEST(FutoshikiForms, EverySpellingGivesTheSamePuzzle) {
  const std::vector<std::string> spellings = {
      kNarrowDrawing,
      absl::StrReplaceAll(kNarrowDrawing, {{"\n", "  \r\n"}, {".", "0"}, {"v", "V"}}),
      absl::StrReplaceAll(kNarrowDrawing, {{"^", "<"}, {"v", ">"}, {".", "·"}}),
      absl::StrReplaceAll(kNarrowDrawing, {{"\n\n", "\n"}}),
      "\xEF\xBB\xBFSunday's puzzle, 12.03.2024\n=======\n\n" + kNarrowDrawing + "\n\nGood luck!",
      "7\n" + kNarrowDrawing,
      "  _ < _   _   2\n      ∧\n  _   _   _   _\n\n  _   _   _ > _\n  ∨\n  _   _   _   _",
      ("0 0 0 2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n\n< 0 0\n0 0 0\n0 0 >\n0 0 0\n\n"
       "0 ^ 0 0\n0 0 0 0\nv 0 0 0"),
      ("4\n# values\n0, 0, 0, 2\n0,0,0,0\n0,0,0,0\n0,0,0,0\n\n# "
       "across\n1,0,0\n0,0,0\n0,0,-1\n0,0,0\n"
       "0;1;0;0\n0;0;0;0\n-1;0;0;0\n"),
      "0<0-0-2-<--0-0-0-0----0-0-0>0>---0-0-0-0",
      "4:0,0L,0,2,0,0U,0,0,0D,0,0R,0,0,0,0,0,",
      "4dk:a0L,a2,a0U,b0D,a0R,d0"};
  for (const std::string& text : spellings) {
    EXPECT_THAT(read_clues(text), ElementsAre(typed_sample())) << text;
    EXPECT_THAT(read_clues(cat(text, "\n\n", text)), ElementsAre(typed_sample(), typed_sample()))
        << text;
  }
  EXPECT_EQ(rewritten(kNarrowDrawing, "tatham"), "4:0,0L,0,2,0,0U,0,0,0D,0,0R,0,0,0,0,0,\n");
}

TEST(FutoshikiForms, WrittenFormsReadBackAtEverySize) {
  Random random(1, 0);
  std::string stream;
  std::vector<std::string> expected;
  for (int side = 3; side <= latin::kMaxSide; ++side) {
    for (int style = 0; style < 4; ++style) {
      const bool with_givens = style % 2 == 1;
      const PuzzlePtr puzzle = make_puzzle(scattered_clues(side, with_givens, style >= 2, random));
      const std::string json = clues_json(puzzle);
      stream += puzzle->text(nullptr) + "\n" + rewritten(json, "text") + rewritten(json, "tatham");
      if (!with_givens) stream += rewritten(json, "puzzlink");
      expected.insert(expected.end(), with_givens ? 3 : 4, json);
    }
  }
  EXPECT_EQ(read_clues(stream), expected);
}

TEST(FutoshikiForms, SignsBothWaysSurviveInTextAlone) {
  const std::string json =
      clues_json(make_puzzle({3, latin::Givens(9), {{0, 1}, {1, 0}, {2, 5}, {5, 2}}}));
  EXPECT_THAT(read_clues(rewritten(json, "text")), ElementsAre(json));
  EXPECT_THROW(rewritten(json, "tatham"), Error);
  EXPECT_THROW(rewritten(kNarrowDrawing, "puzzlink"), Error);
}

TEST(FutoshikiForms, TathamsLargeTextCountsFromZero) {
  std::string text = "0<9 A . . . . . . . .\n";
  for (int row = 1; row < 11; ++row) text += "\n. . . . . . . . . . .\n";
  EXPECT_THAT(read_clues(text), ElementsAre(HasSubstr("[[1,10,11,0,")));
}

TEST(FutoshikiForms, AGridWithoutSignsNeedsItsKindNamed) {
  const std::string grid = "1 . . .\n\n. . 2 .\n\n. . . .\n\n. 3 . .\n";
  EXPECT_THAT(read_clues(grid), ElementsAre(HasSubstr("could be a Sudoku")));
  EXPECT_THAT(read_clues("Futoshiki 1\n" + grid), ElementsAre(HasSubstr(R"("kind":"futoshiki")")));
  EXPECT_THAT(read_clues(grid, "sudoku"), ElementsAre(HasSubstr(R"("kind":"sudoku")")));
}

TEST(FutoshikiForms, FaultsNameTheirLineAndTheNextPuzzleIsRead) {
  const auto drawing_with = [](const char* part, const char* instead) {
    return absl::StrReplaceAll(kNarrowDrawing, {{part, instead}});
  };
  const std::vector<std::pair<std::string, std::string>> faults = {
      {drawing_with("  ^", " ^"), "in:2: the sign in column 2 does not line up"},
      {drawing_with("2", "5"), "in:1: r1c4 is 5"},
      {drawing_with(". . .>.", ". .>."), "in:5: the row has 3 cells"},
      {drawing_with(". . .>.", ". ? .>."), "in:5: '?' is neither"},
      {drawing_with(". . .>.", ". . . .>"), "in:5: a sign is not between"},
      {drawing_with("v\n. . . .\n", "v\n"), "has 3 rows"},
      {kNarrowDrawing + "^\n. . . .", "goes on past the 4 rows"},
      {"0 0 0\n0 0 0\n0 0 0\n\n1 0\n0 0\n0 0\n\n0 0 0\n0 0 0", "in:5: signs written as 1 and -1"},
      {"0<0-0-2-<--0-0-0-0----0-0-0>0>---0-0-0-", "has 39 characters"},
      {"4\n4\n0 0 0 1\n1 1 1 2\n2 2 2 3\n3 3 3 2", "list of pairs"},
      {"3a:0,0,0,0,0,0,0,0,0,", "Adjacent mode"},
      {"3:0U,0,0,0,0,0,0,0,0,", "points off the grid"},
      {"3:0R,0L,0,0,0,0,0,0,0,", "each greater than the other"},
      {"3:0,0,0,", "has 3 cells"},
      {"3:0,0,0,0,0,0,0,0,0,0,", "more than the 9 cells"},
      {"99999999999:0,", "limits"},
      {"4de#123", "seed"},
      {"https://puzz.link/p?minarism/4/4/g2", "difference clues"}};
  for (const auto& [text, cause] : faults) {
    EXPECT_THAT(read_clues(cat(text, "\n\n# next\n", kNarrowDrawing)),
                ElementsAre(HasSubstr(cause), typed_sample()))
        << text;
  }
}

}  // namespace
}  // namespace gridsmith::internal::futoshiki
