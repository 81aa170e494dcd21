#include "kinds/sudoku/forms.h"

#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "core/text.h"
#include "support/reading.h"

namespace gridsmith::internal::sudoku {
namespace {

using testing::clues_json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::read_clues;
using testing::rewritten;

const std::string kFilledLine =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
const std::string kCellLine =
    "1.3..6..9.5..8..2.7..1..4....4..7..1.6..9..3.8..2..5....5..8..2.7..1..4.9..3..6..";

std::string cell_line_json() {
  latin::Givens givens;
  for (const char cell : kCellLine) givens.push_back(cell == '.' ? 0 : cell - '0');
  return clues_json(make_puzzle({{3, 3}, givens}));
}

/// The cells in nine rows, with these strings between cells, boxes and bands.
std::string laid_out(const std::string& cells, const std::string& gap, const std::string& bar,
                     const std::string& rule) {
  std::string text;
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    text += cells[cell];
    text += cell % 9 == 8 ? "\n" : cell % 3 == 2 ? bar : gap;
    if (cell == 26 || cell == 53) text += rule;
  }
  return text;
}

std::string with_empty(const std::string& text, const char* mark) {
  return absl::StrReplaceAll(text, {{".", mark}});
}

TEST(SudokuForms, EverySpellingGivesTheSamePuzzle) {
  const std::string compact = laid_out(kCellLine, "", "", "");
  const std::string readable = laid_out(kCellLine, " ", " | ", "------|-------|------\n");
  const std::vector<std::string> spellings = {
      kCellLine,
      with_empty(kCellLine, "0") + "\r\n",
      with_empty(kCellLine, "_"),
      with_empty(kCellLine, "X"),
      "a1b2c3 " + kCellLine + "  7.1 # hard",
      kCellLine + ";" + kFilledLine,
      kCellLine + "\n" + kFilledLine + "\nNumber of Givens: 28",
      absl::StrReplaceAll(compact, {{"\n", "/"}}),
      compact,
      "Grid 01\n" + with_empty(compact, "0"),
      "12.03.2024\n\n" + compact,
      "#AA setter\n#B12.03.2024\n" + compact,
      "[Puzzle]\n" + compact + "[State]\n" + compact,
      laid_out(kCellLine, "", " ", "\n"),
      absl::StrReplaceAll(compact, {{"\n", "\n\n"}}),
      readable + "\n" + laid_out(kFilledLine, " ", " | ", "------|-------|------\n"),
      laid_out(kCellLine, " ", " │ ", "──────┼───────┼──────\n"),
      rewritten(kCellLine, "ss") + "\nI012\nE03004",
      with_empty(laid_out(kCellLine, ",", ",", ""), "0"),
      with_empty(laid_out(kCellLine, ";", ";", ""), ""),
      with_empty(laid_out(kCellLine, "\t", "\t", ""), "")};
  const std::string json = cell_line_json();
  for (const std::string& text : spellings) {
    EXPECT_THAT(read_clues(text), ElementsAre(json)) << text;
    EXPECT_THAT(read_clues(cat(text, "\n\n", text)), ElementsAre(json, json)) << text;
  }
  EXPECT_THAT(read_clues(compact + compact + compact + compact),
              ElementsAre(json, json, json, json));
  for (const std::string format : {"line", "sdm", "sdk", "ss", "tatham", "puzzlink", "text"}) {
    const std::string text = rewritten(json, format);
    EXPECT_THAT(read_clues(text + text), ElementsAre(json, json)) << text;
    EXPECT_THAT(read_clues(text, format), ElementsAre(json)) << text;
  }
}

TEST(SudokuForms, EveryBoxShapeReadsBack) {
  Random random(2, 0);
  std::string stream;
  std::vector<std::string> expected;
  for (int rows = 2; rows <= 8; ++rows) {
    for (int cols = 2; rows * cols <= latin::kMaxSide; ++cols) {
      Clues clues{{rows, cols}, {}};
      for (int cell = 0; cell < clues.size().area(); ++cell) {
        clues.givens.push_back(random.below(3) == 0 ? 1 + random.below(clues.side()) : 0);
      }
      const PuzzlePtr puzzle = make_puzzle(clues);
      const std::string json = clues_json(puzzle);
      stream += puzzle->text(nullptr) + rewritten(json, "text") + rewritten(json, "tatham");
      const bool linked = rows == cols || clues.box == Size{2, 3};
      if (linked) {
        stream += rewritten(json, "puzzlink");
      } else {
        EXPECT_THROW(rewritten(json, "puzzlink"), Error);
      }
      expected.insert(expected.end(), linked ? 4 : 3, json);
    }
  }
  EXPECT_EQ(read_clues(stream), expected);
}

TEST(SudokuForms, IdsSayWhichWayTheBoxesLie) {
  EXPECT_THAT(read_clues("2x3:1_2zh"), ElementsAre(HasSubstr(R"("box":[2,3],"givens":[[1,2,0,)")));
  EXPECT_THAT(read_clues("3x2r4db:zi6"), ElementsAre(HasSubstr(R"("box":[3,2])")));
}

TEST(SudokuForms, LettersCountFromOneUnlessThereIsAZero) {
  std::string rest;
  for (int row = 1; row < 16; ++row) rest += "................\n";
  EXPECT_THAT(read_clues("19AG............\n" + rest), ElementsAre(HasSubstr("[[1,9,10,16,0,")));
  EXPECT_THAT(read_clues("09af............\n" + rest), ElementsAre(HasSubstr("[[1,10,11,16,0,")));
  EXPECT_THAT(read_clues("1..2............"), ElementsAre(HasSubstr(R"("size":4)")));
}

TEST(SudokuForms, FaultsNameTheirLineAndTheNextPuzzleIsRead) {
  const std::string compact = laid_out(kCellLine, "", "", "");
  const std::vector<std::pair<std::string, std::string>> faults = {
      {kCellLine.substr(1), "in:1: the line has 80 cells"},
      {kCellLine + "1", "has 82 cells"},
      {"q" + kCellLine.substr(1), "cell 1 is 'q'"},
      {kCellLine + " " + kCellLine, "two puzzles"},
      {compact.substr(1), "in:1: the row has 8 cells"},
      {compact.substr(0, 42) + compact.substr(43), "in:5: the row has 8 cells"},
      {compact.substr(0, 42) + "?" + compact.substr(43), "in:5: '?' is not a cell"},
      {compact.substr(30), "has 6 rows"},
      {compact + ".........", "has 10 rows"},
      {"1|...\n..|..\n..|..\n..|..", "in:1: the bars"},
      {"5x5:z", "limits"},
      {"2x2:5o", "r1c1 is 5"},
      {"2x2:1_2a", "has 3 cells"},
      {"https://puzz.link/p?sudoku/8/8/", "no boxes"},
      {"https://puzz.link/p?sudoku/4/4/1.", "\"?\""}};
  for (const auto& [text, cause] : faults) {
    EXPECT_THAT(read_clues(cat(text, "\n\n", compact)),
                ElementsAre(HasSubstr(cause), cell_line_json()))
        << text;
  }
}

}  // namespace
}  // namespace gridsmith::internal::sudoku
