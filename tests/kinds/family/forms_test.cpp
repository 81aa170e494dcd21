#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "kinds/registry.h"
#include "records/json_text.h"
#include "records/position.h"
#include "records/reader.h"
#include "rewards/answers.h"
#include "rewards/verdict.h"
#include "support/environment.h"
#include "support/generating.h"
#include "support/reading.h"

namespace gridsmith::internal::family_forms {
namespace {

using testing::clues_json, testing::read_clues, testing::rewritten;
using ::testing::ElementsAre, ::testing::HasSubstr;

const std::string kKeenId = "4:aba3__a_5a_a,s2s2a8a5m6d2m4";
const std::string kCageMap = "aabb\ncdde\ncffe\ngghh\n";
const std::string kCageList = "a 3+\nb 12*\nc 1-\nd 4/\ne 2/\nf 4*\ng 7+\nh 1-\n";
const std::string kSumList = "a 3\nb 7\nc 5\nd 5\ne 6\nf 5\ng 7\nh 3\n";
const std::string kRegionMap = "aaab\nabbb\nccdd\nccdd\n";
const std::string kGivens = "..43\n...1\n.2..\n....\n";
const std::string kTowers =
    "  . 2 . .\n4 . . . . .\n. . 3 . . 3\n. . . . . .\n. . . . . .\n  . 1 3 .\n";

auto is_kind(std::string_view kind) { return HasSubstr(cat(R"("kind":")", kind, "\"")); }

std::string changed(const std::string& text, const std::string& from, const std::string& to) {
  return absl::StrReplaceAll(text, {{from, to}});
}

std::string spaced(const std::string& rows, const char* gap) {
  std::string text;
  for (const char cell : rows)
    text += cat(cell == '\n' || text.empty() || text.ends_with('\n') ? "" : gap, cell);
  return text;
}

void expect_all_alike(std::string_view kind, const std::vector<std::string>& spellings) {
  const std::string json = read_clues(spellings[0]).at(0);
  ASSERT_THAT(json, is_kind(kind));
  for (const std::string& text : spellings) {
    EXPECT_THAT(read_clues(text), ElementsAre(json)) << text;
    EXPECT_THAT(read_clues(cat(text, "\n\n", text)), ElementsAre(json, json)) << text;
    EXPECT_THAT(read_clues(changed(text, "\n", "\r\n\r\n")), ElementsAre(json)) << text;
  }
}

std::vector<Record> samples() {
  std::vector<Record> records;
  for (const char* name : {"calcudoku", "killer", "skyscrapers", "jigsaw", "diagonal"}) {
    records.push_back(testing::generated(
        {.kind = &find_kind(name), .size = {6, 6}, .level = Level::kEasy}, 1)[0]);
  }
  return records;
}

TEST(FamilyForms, DrawingsReadBackWithNoTitleAndTheirAnswersAreSkipped) {
  std::string stream;
  std::vector<std::string> expected;
  for (const Record& record : samples()) {
    const Puzzle& puzzle = *record.puzzle;
    const PuzzlePtr fewer = puzzle.without_clue(0);
    stream += cat(puzzle.text(nullptr), "\n", puzzle.text(record.solution()), "\n",
                  fewer->text(nullptr), "\n2x2:p\n");
    expected.insert(expected.end(),
                    {clues_json(record.puzzle), clues_json(fewer), read_clues("2x2:p")[0]});
  }
  EXPECT_EQ(read_clues(stream), expected);
}

TEST(FamilyForms, OddPuzzlesReadBackAsTextAndCsv) {
  const std::string blank =
      R"("givens":[[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,5]])";
  for (
      const std::string& typed : std::vector<std::string>{
          cat(R"({"kind":"killer","size":6,"box":[3,2],"cages":[{"sum":null,"cells":[[0,0],[0,1]]}],)",
              blank, "}"),
          cat(R"({"kind":"killer","size":6,"cages":[],)", blank, "}"),
          cat(R"({"kind":"calcudoku","size":6,"cages":[],)", blank, "}"),
          cat(R"({"kind":"calcudoku","size":6,"cages":[{"op":null,"target":123456,"cells":[[0,0],[0,1]]}],)",
              blank, "}"),
          R"({"kind":"calcudoku","size":1,"cages":[{"op":"*","target":1,"cells":[[0,0]]}],"givens":[[0]]})",
          R"({"kind":"skyscrapers","size":1,"givens":[[0]],"top":[1],"bottom":[null],"left":[1],"right":[1]})",
          R"({"kind":"jigsaw","size":2,"regions":[[0,0],[1,1]],"givens":[[0,1],[0,0]]})",
          "4x4x:16zzzzzzzzzu"}) {
    const std::string json = read_clues(typed).at(0);
    ASSERT_THAT(json, HasSubstr("kind"));
    const std::string text = rewritten(json, "text");
    EXPECT_THAT(read_clues(text.substr(text.find('\n'))), ElementsAre(json)) << text;
    EXPECT_THAT(read_clues(testing::run_gridsmith({"convert", "--format", "csv"}, json).out),
                ElementsAre(json));
  }
}

TEST(FamilyForms, CalcudokuIsTypedInManyWays) {
  const std::string flat = R"(
+---+---+---+---+
|3+     |12×    |
+---+---+---+---+
|1- |4÷     |2/ |
+   +---+---+   +
|   |4x     |   |
+---+---+---+---+
|7+     |1-     |
+---+---+---+---+
)";
  const std::string map = kCageMap + "\n" + kCageList;
  expect_all_alike(
      "calcudoku",
      {map, kCageMap + kCageList, "Easy\n" + map, "KenKen\n======\n" + map,
       absl::AsciiStrToUpper(map), kCageMap + absl::AsciiStrToUpper(kCageList),
       changed(map, "*", "x"), changed(changed(map, "*", " ×"), "/", "÷"),
       changed(changed(map, "/", ":"), " ", ": "), spaced(kCageMap, " ") + "Cages:\n" + kCageList,
       spaced(kCageMap, ",") + ",,,\n" + changed(changed(kCageList, " ", ","), "\n", ",,\n"),
       ",,,\n" + spaced(kCageMap, ",") + kCageList,
       kCageMap + "a=3+, b=12x, c=1-, d=4/  # top\ne /2; f x4; g +7; h - 1\n",
       "1 1 2 2\n3 4 4 5\n3 6 6 5\n7 7 8 8\n1 3+\n2 12x\n3 1-\n4 4/\n5 2/\n6 4x\n7 7+\n8 1-\n",
       flat, rewritten(map, "text"), rewritten(map, "tatham")});
}

TEST(FamilyForms, ProductsAloneAreNeitherARowOfTheMapNorDigits) {
  expect_all_alike("calcudoku",
                   {"aab\ncab\nccb\na 12x, b 6x, c 3x\n", "aab\ncab\nccb\nb 6x\na 12x\nc 3x\n", R"(
+---+---+---+
|12x    |6x |
+---+   +   +
|3x |   |   |
+   +---+   +
|       |   |
+---+---+---+
)"});
}

TEST(FamilyForms, ALineMayListSeveralNumberedCages) {
  expect_all_alike("killer", {cat("Killer\n", kCageMap, kSumList),
                              "Killer\n1122\n3445\n3665\n7788\n1 3, 2 7\n3 5, 4 5\n"
                              "5 6; 6 5; 7 7; 8 3\n"});
}

TEST(FamilyForms, BareNumbersNeedTheKindNamed) {
  const std::string map = kCageMap + kSumList;
  EXPECT_THAT(read_clues(map), ElementsAre(HasSubstr("name the kind")));
  EXPECT_THAT(read_clues("KenKen\n" + map), ElementsAre(HasSubstr(R"("op":null)")));
  EXPECT_THAT(read_clues(map, "killer"), ElementsAre(is_kind("killer")));
  expect_all_alike("killer", {"Killer\n" + kCageMap + kGivens + kSumList,
                              "Killer Sudoku\nSudoku no. 5\n" + kGivens + map,
                              "# killer\n" + map + "\nGivens:\n" + kGivens});
}

TEST(FamilyForms, AGridBesideCagesIsAnotherPuzzle) {
  EXPECT_THAT(read_clues(cat(kGivens, "\n", kCageMap, kCageList, "\n", kGivens)),
              ElementsAre(is_kind("sudoku"), is_kind("calcudoku"), is_kind("sudoku")));
}

TEST(FamilyForms, AMapOfNumbersIsNoPartOfTheListAboveIt) {
  const std::string small = "1 1 2\n3 1 2\n3 4 4\n1 6x\n2 1-\n3 3+\n4 3/\n";
  const std::string large = "1 1 1 2\n1 2 2 2\n3 3 4 4\n3 3 4 4\n" + kGivens;
  EXPECT_THAT(read_clues(cat(small, "\n", large, "\n", small)),
              ElementsAre(is_kind("calcudoku"), is_kind("jigsaw"), is_kind("calcudoku")));
}

TEST(FamilyForms, JigsawIsTypedInManyWays) {
  const std::string numbered = "1112\n1222\n3344\n3344\n";
  const std::string drawn =
      Reader::of_text(kRegionMap + kGivens, "").next()->read().puzzle->text(nullptr);
  expect_all_alike(
      "jigsaw",
      {kRegionMap + kGivens, kGivens + "\n" + kRegionMap, "Sudoku\n" + kGivens + numbered,
       changed(kGivens, ".", "0") + "\nRegions:\n" + numbered, "Hard\n" + numbered + kGivens,
       spaced(kRegionMap, " ") + spaced(kGivens, " "), drawn, "Sudoku\n" + drawn});
  EXPECT_THAT(read_clues("12\n" + drawn), ElementsAre(is_kind("jigsaw")));
  EXPECT_THAT(read_clues(kRegionMap + kGivens + "\n2143\n3421\n1234\n4312\n"),
              ElementsAre(is_kind("jigsaw")));
}

TEST(FamilyForms, SkyscrapersIsTypedInManyWays) {
  const std::string without_dots = R"(
      2
  +---------+
4 | . . . . |
  | . 3 . . | 3
  | . . . . |
  | . . . . |
  +---------+
      1 3
)";
  expect_all_alike(
      "skyscrapers",
      {kTowers, changed(kTowers, ".", "0"), changed(kTowers, " ", ""), rewritten(kTowers, "text"),
       "Towers\n,,2,,,\n4,,,,,\n,,3,,,3\n,.,,,,\n,.,,,,\n,,1,3,,\n",
       "Towers\n. . 2 . . .\n4 . . . . .\n. . 3 . . 3\n. . . . . .\n. . . . . .\n. . 1 3 . .\n",
       "Towers\n,,2,,,\n4,.,.,.,.,.\n,,3,,,3\n,,,,,\n,.\n,,1,3\n",
       cat("Towers\n,,,,,\n.,2,.,.,,\n4,.,.,.,.,.\n.,.,3,.,.,3\n.,.,.,.,.,.\n.,.,.,.,.,.\n",
           ".,1,3,.,,\n,,,,,\n"),
       without_dots, "4:/2////1/3//4/////3//,e3j",
       "https://puzz.link/p?building/4/4/g2i13g4j3hk3p"});
}

// The example in the tests of pzprjs, the program behind puzz.link. A given follows the counts as a
// stream of its own.
TEST(FamilyForms, SkyscrapersUrlsAreThoseOfPuzzLink) {
  const std::string url = "https://puzz.link/p?skyscrapers/4/4/k13h4j3g";
  const std::string bare =
      "  . . . .\n. . . . . .\n4 . . . . .\n. . . . . 3\n. . . . . .\n  . 1 3 .\n";
  const std::string given = changed(bare, ". . . . . 3", ". . 3 . . 3");
  for (const auto& [text, link] : {std::pair(bare, url), std::pair(given, url + "o3l")}) {
    EXPECT_EQ(read_clues(link), read_clues(text));
    EXPECT_EQ(rewritten(text, "puzzlink"), link + "\n");
  }
}

TEST(FamilyForms, TheRuleOfTheDiagonalsIsNeverLost) {
  const std::string rule = "Both diagonals hold each digit once.\n";
  expect_all_alike(
      "diagonal",
      {rule + kGivens, absl::AsciiStrToUpper(rule) + kGivens, changed(rule, ".", "") + kGivens,
       changed(rule, " ", "\u00A0") + kGivens, cat(rule, "\n\n\n", kGivens)});
  EXPECT_THAT(read_clues(cat(rule, changed(kGivens, "\n", ""))),
              ElementsAre(HasSubstr("not followed by a Sudoku")));
}

TEST(FamilyForms, ATitleMakesSudokuFormsDiagonal) {
  const std::string line = changed(kGivens, "\n", "") + "\n";
  const std::string json = read_clues("2x2x:b4_3c1a2f").at(0);
  for (const std::string& form :
       {kGivens, line, "[Puzzle]\n" + kGivens, rewritten(kGivens, "puzzlink")}) {
    EXPECT_THAT(read_clues(form, "diagonal"), ElementsAre(json)) << form;
    for (const char* title : {"Sudoku X\n", "X-SUDOKU 3\n\n", "# Diagonal Sudoku\n"})
      EXPECT_THAT(read_clues(title + form), ElementsAre(json)) << title << form;
  }
  EXPECT_THAT(read_clues(cat("Sudoku X\n", line, "No. 2\n", line, "Sudoku\n", line)),
              ElementsAre(json, json, is_kind("sudoku")));
  EXPECT_THAT(read_clues(rewritten(json, "text") + line), ElementsAre(json, is_kind("sudoku")));
  EXPECT_THAT(read_clues(cat("kind,puzzle\ndiagonal,", line, "sudoku,", line)),
              ElementsAre(json, is_kind("sudoku")));
  for (const char* title :
       {"Sudoku 4x4\n", "Sudoku X-Wing drill\n", "# symmetry: diagonal\n",
        "Killer and jigsaw follow\n", "# clues form a diagonal pattern\n", "Sudoku x 100\n",
        "Volume X: Sudoku\n", "Anti-diagonal Sudoku\n", "This one is a killer\n"})
    EXPECT_THAT(read_clues(title + line), ElementsAre(is_kind("sudoku"))) << title;
}

TEST(FamilyForms, ATitleHoldsForAllThePuzzlesUnderIt) {
  for (const auto& [title, kind, puzzle] : std::vector<std::array<std::string, 3>>{
           {"Diagonal Sudoku", "diagonal", "Sudoku 1\n" + kGivens},
           {"Killer", "killer", kCageMap + kSumList},
           {"Skyscrapers", "skyscrapers", "..2...\n4.....\n..3..3\n......\n......\n..13..\n"}}) {
    EXPECT_THAT(read_clues(cat(title, "\n\n", puzzle, "\n", puzzle)),
                ElementsAre(is_kind(kind), is_kind(kind)));
  }
}

TEST(FamilyForms, ASpreadsheetOfSkyscrapersMayHaveEmptyRows) {
  const std::string rest = "4,,,,,\n,,3,,,3\n,,,,,\n,,,,,\n,,1,3,,\n";
  const std::string blank = ",,,,,\n";
  const std::string json = read_clues(kTowers).at(0);
  const std::string square = ",,2,,,\n" + rest;
  EXPECT_THAT(read_clues(cat("Towers,,,,,\n", blank, square, blank, square, blank)),
              ElementsAre(json, json));
  EXPECT_EQ(read_clues("Towers\n" + blank + rest), read_clues(changed(kTowers, "2", ".")));
  EXPECT_THAT(read_clues(cat("Towers\n", blank, rest, blank)).at(0), HasSubstr("unclear where"));
  EXPECT_THAT(read_clues("Towers\n" + changed(square, "\n", "\n \n")), ElementsAre(json));
  EXPECT_THAT(read_clues("Towers\n" + rest), ElementsAre(HasSubstr("5 rows of 6 cells")));
  EXPECT_THAT(read_clues(cat("Towers\n", square, ",,1,,,\n")), ElementsAre(HasSubstr("7 rows")));
  EXPECT_THAT(read_clues("Towers\n" + changed(square, "4", "NaN")),
              ElementsAre(HasSubstr("in:3: 'NaN' is not")));
}

TEST(FamilyForms, DashesMaySetOffAKillersSums) {
  EXPECT_EQ(read_clues(cat("Killer\n", kCageMap, changed(kSumList, " ", " - "))),
            read_clues(cat("Killer\n", kCageMap, kSumList)));
}

TEST(FamilyForms, AKeenIdMayHaveOneCage) {
  EXPECT_THAT(read_clues("4:x,m331776"), ElementsAre(is_kind("calcudoku")));
}

TEST(FamilyForms, FaultsNameTheirCauseAndTheNextPuzzleIsRead) {
  const std::string map = kCageMap + kCageList;
  const std::string drawn = rewritten(map, "text");
  const std::vector<std::pair<std::string, std::string>> faults = {
      {changed(map, "cdde", "cdd"), "in:2: the row has 3 cells"},
      {changed(map, "e 2/\n", ""), "in:2: cage 'e' has no clue"},
      {map + "q 5+", "in:13: the map has no cage 'q'"},
      {map + "a 5+", "in:13: cage 'a' has a second clue"},
      {changed(map, "12*", "12%"), "in:6: 'b 12%' is not"},
      {changed(map, "12*", "?"), "in:6: the cage at r1c3 needs a target"},
      {kCageMap, "needs a list"},
      {changed(drawn, "12x", "   "), "in:3: the cage at r1c3 has no clue"},
      {changed(drawn, "12x", "12y"), "in:3: '12y' is not a clue"},
      {changed(drawn, "12x", "12x "), "in:3: the walls here are not in line"},
      {changed(kRegionMap, "aaab", "aabb") + kGivens, "has 3 cells where 4 are needed"},
      {kRegionMap + changed(kGivens, "2", "7"), "in:7: '7' is not a dot or a digit"},
      {changed(kTowers, "3 . . 3", "3 . 3"), "in:3: the row needs 4 cells"},
      {changed(kTowers, "1 3", "1 5"), "in:6: '5' is not"},
      {"Killer\n" + map, "a mix of Calcudoku and Killer"},
      {"Killer Sudoku\n" + kGivens, "only the clues of a plain Sudoku"},
      {"Killer Sudoku X\n" + kCageMap + kSumList, "mixes Killer Sudoku and Diagonal Sudoku"},
      {"Sudoku X\n" + kRegionMap + kGivens, "a mix of the two"},
      {"2x2xk:p,a,1", "mixes killer and diagonal"},
      {"4jx:p,a", "mixes jigsaw and diagonal"},
      {"4jk:p,a,a,1", "mixes killer and jigsaw"},
      {R"({"kind":"sudoku","size":4,"cages":[{}]})", R"(a Sudoku cannot have "cages")"},
      {R"({"kind":"killer","size":4,"regions":[[0]]})", R"(cannot have "regions")"},
      {"10:a_,a1", "limits of 1 to 9"},
      {"4x4k:a,a,a", "limits of 1 to 9"},
      {"17j:a,a", "limits of 1 to 16"},
      {"Towers\n" + changed("rrrrrrrrrrrr", "r", "............\n"), "1 to 9 for Skyscrapers"},
      {"99999999999:1/2", "limits of 1 to 9"},
      {"4:_99999999999,a1", "more walls"},
      {"4:a_,a1", "too few walls"},
      {kKeenId + "a1", "more clues"},
      {changed(kKeenId, "m4", ""), "too few clues"},
      {"2x2k:p,b______aaa_a_aaa,p", "0 sums for the cage at r1c1"},
      {"4j:p", "must have givens and walls"},
      {"4:1/2/3", "3 counts"},
      {"https://puzz.link/p?skyscrapers/3/5/1", "square"}};
  for (const auto& [text, cause] : faults) {
    EXPECT_THAT(read_clues(cat(text, "\n\n", kKeenId)),
                ElementsAre(HasSubstr(cause), is_kind("calcudoku")))
        << text;
  }
}

TEST(FamilyForms, WhateverIsReadFromATypedFormPassesTheJsonReader) {
  Random random(3);
  for (const std::string& typed :
       {cat(kCageMap, kGivens, kCageList), cat("Killer\n", kCageMap, kSumList),
        kGivens + kRegionMap, "Towers\n" + kTowers}) {
    for (int trial = 0; trial < 500; ++trial) {
      std::string text = typed;
      for (int slip = 0; slip < 3; ++slip) {
        const int at = random.below(static_cast<int>(text.size()));
        const int dropped = random.below(3);
        text.replace(at, dropped, 1, random.pick(std::string_view("019aAx+-.:?|#, \n\xff")));
      }
      for (const std::string& line : read_clues(text)) {
        if (!line.starts_with('{')) continue;
        ASSERT_THAT(read_clues(line), ElementsAre(line)) << text;
      }
    }
  }
}

TEST(FamilyForms, AFilledDrawingIsAnAnswerAndAPosition) {
  for (const Record& record : samples()) {
    const Puzzle& puzzle = *record.puzzle;
    const std::string filled = puzzle.text(record.solution());
    SCOPED_TRACE(filled);
    const testing::Scratch scratch;
    const auto fault_of = [&](const std::string& reply) {
      Budget budget;
      return judge_reply(record, reply, rewards::Detail::kRules, budget).fault;
    };
    rewards::AnswerFile answers(
        scratch.write("answers", cat("# first\n", filled, "\n", puzzle.text(nullptr))), "");
    EXPECT_EQ(fault_of(*answers.take(record.puzzle)->reply), "");
    EXPECT_THAT(fault_of(*answers.take(record.puzzle)->reply), HasSubstr("must hold a digit"));
    EXPECT_FALSE(answers.take());
    EXPECT_EQ(fault_of(filled), "");
    EXPECT_THAT(read_position_file(puzzle, filled, "in").shown,
                ::testing::ElementsAreArray(*record.solution()));
  }
  const PuzzlePtr towers = Reader::of_text(kTowers, "").next()->read().puzzle;
  const std::string other = changed(kTowers, "1 3", "1 2");
  EXPECT_THAT([&] { read_position_file(*towers, other, "in"); },
              ::testing::ThrowsMessage<Error>(HasSubstr("another puzzle")));
}

}  // namespace
}  // namespace gridsmith::internal::family_forms
