#include "records/position.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "kinds/registry.h"
#include "records/json_text.h"
#include "records/reader.h"
#include "records/record_json.h"
#include "support/generating.h"
#include "support/reading.h"

namespace gridsmith::internal::position_test {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kSudoku = "1 . . .\n. . . .\n. . . .\n. . . 2\n";
constexpr std::string_view kFutoshiki = ". < .   3\n\n.   .   .\n\n.   .   .\n";
constexpr std::string_view kKakuro = "# 4\\ 3\\\n\\3 . .\n\\4 . .\n";
constexpr std::string_view kHashi = "(3) . . (1)\n. . . .\n(2) . . .\n";
constexpr std::string_view kTilePaint = "Tile Paint\n2 ? 0\n2 a a b\n? a c b\n";

Record record_in(std::string_view text) {
  return Reader::of_text(std::string(text), "in").next().value().read();
}

/// For each variable the value that shows, or a dot, and then the values allowed, unless all are.
std::string spelled(const Puzzle& puzzle, const Position& position) {
  const Rules rules = puzzle.rules();
  std::vector<std::string> words;
  for (size_t variable = 0; variable < position.shown.size(); ++variable) {
    const int shown = position.shown[variable];
    const Mask allowed = position.allowed[variable];
    words.push_back(shown == Position::kEmpty ? "." : cat(shown + rules.lowest));
    if (allowed == puzzle.logic().start()[variable]) continue;
    words.back() += ':';
    for (const int value : Bits(allowed)) words.back() += cat(value + rules.lowest);
  }
  return absl::StrJoin(words, " ");
}

/// The position, or the fault.
std::string read_on(std::string_view text, std::string_view entries, std::string_view marks = "") {
  try {
    const PuzzlePtr puzzle = record_in(text).puzzle;
    return spelled(*puzzle, read_position(*puzzle, entries, marks));
  } catch (const Error& error) {
    return error.what();
  }
}

std::vector<Record> solved_samples(const Kind& kind) {
  std::vector<Record> records;
  for (const Size size : {kind.example_size, kind.default_size}) {
    for (const Record& record :
         testing::generated({.kind = &kind, .size = size, .level = Level::kEasy}, 4))
      records.push_back(record);
  }
  return records;
}

/// The solution's JSON with only the variables that are `kept`.
std::string part_json(const Puzzle& puzzle, const Solution& solution, const Solution& kept) {
  const int lowest = puzzle.rules().lowest;
  std::vector<std::string> lists;
  for (int variable = 0; variable < std::ssize(solution); ++variable) {
    const std::vector<int> at = puzzle.place_of(variable);
    if (at.size() < 4 || kept[variable] == 0) continue;
    lists.push_back(absl::StrJoin({at[2], at[3], at[0], at[1], int{solution[variable]}}, ","));
  }
  if (puzzle.place_of(0).size() == 4)
    return lists.empty() ? "[]" : cat("[[", absl::StrJoin(lists, "],["), "]]");
  lists.resize(puzzle.size().rows);
  for (int cell = 0; const int variable : puzzle.cell_variables()) {
    std::string& row = lists[puzzle.size().cell(cell++).row];
    const bool shows = variable != kNoVariable && kept[variable] != 0;
    row += cat(row.empty() ? "" : ",", shows         ? cat(solution[variable] + lowest)
                                       : lowest == 1 ? "0"
                                                     : "null");
  }
  return cat("[[", absl::StrJoin(lists, "],["), "]]");
}

TEST(Positions, OfASolutionAreFinished) {
  for (const Kind* kind : all_kinds()) {
    for (const Record& record : solved_samples(*kind)) {
      const Puzzle& puzzle = *record.puzzle;
      const Solution& solution = *record.solution();
      const std::string drawn = puzzle.text(&solution);
      for (const std::string& text : {solution_json(puzzle, solution), drawn, json_quoted(drawn)}) {
        const Position position = read_position(puzzle, text, "");
        EXPECT_THAT(position.shown, ::testing::ElementsAreArray(solution)) << text;
        for (size_t variable = 0; variable < solution.size(); ++variable)
          EXPECT_TRUE(has(position.allowed[variable], solution[variable])) << text;
      }
      EXPECT_EQ(spelled(puzzle, read_position(puzzle, puzzle.text(nullptr), "null")),
                spelled(puzzle, position_of(record)));
      EXPECT_EQ(position_of(record).allowed, puzzle.logic().start());
    }
  }
}

TEST(Positions, OfPartOfASolutionShowThatPart) {
  Random random(1);
  for (const Kind* kind : all_kinds()) {
    for (const Record& record : solved_samples(*kind)) {
      const Puzzle& puzzle = *record.puzzle;
      const Solution& solution = *record.solution();
      Solution kept(solution.size());
      std::vector<int> shown = puzzle.empty_position().shown;
      for (size_t variable = 0; variable < kept.size(); ++variable) {
        kept[variable] = random.below(2);
        if (kept[variable] != 0) shown[variable] = solution[variable];
      }
      const std::string json = part_json(puzzle, solution, kept);
      EXPECT_EQ(read_position(puzzle, json, "").shown, shown) << json;
    }
  }
}

TEST(Positions, OfSomeBridgesReadBackFromTheirDrawing) {
  Random random(2);
  std::vector<Record> records = solved_samples(find_kind("hashi"));
  for (const char* touching : {"Hashi\n23.2\n3.2.\n1.33", "Hashi\n1.2\n...\n.23\n.22"})
    records.push_back(record_in(touching));
  for (const Record& record : records) {
    const Puzzle& puzzle = *record.puzzle;
    for (int trial = 0; trial < 20; ++trial) {
      Solution part(puzzle.logic().start().size());
      for (size_t pair = 0; pair < part.size(); ++pair)
        part[pair] = random.below(record.solution() ? (*record.solution())[pair] + 1 : 3);
      if (std::ranges::max(part) == 0) continue;
      const Record drawn = record_in(puzzle.text(&part));
      ASSERT_EQ(drawn.puzzle->text(nullptr), puzzle.text(nullptr)) << puzzle.text(&part);
      EXPECT_THAT(position_of(drawn).shown, ::testing::ElementsAreArray(part))
          << puzzle.text(&part);
    }
  }
}

TEST(Positions, AreReadFromHalfFilledDrawings) {
  const auto expect = [](std::string_view clean, const std::string& text, const char* position) {
    ASSERT_EQ(testing::read_all(text), testing::read_all(std::string(clean))) << text;
    const Record record = record_in(text);
    EXPECT_EQ(spelled(*record.puzzle, position_of(record)), position) << text;
    EXPECT_EQ(read_on(clean, text), position) << text;
  };
  expect(kKakuro, "# 4\\ 3\\\n\n\\3 1 .\n\n\\4 3 9\n", "1:1 . 3:3 9:9");
  for (const char* text : {"(3)---------(1)\n H   .   .   .\n(2)  .   .   .",
                           "(3) - - (1)\nH . . .\n(2) . . .", "Hashi\n3--1\n\"...\n2...",
                           "Hashi\n3─────1\n║ . . .\n2 . . .", "Hashi\n3,-,-,1\nH,,,\n2,,,"})
    expect(kHashi, text, "1:1 2:2");
  expect(kHashi, "Hashi\n3--1\n....\n2...", "1:1 0");
  expect(kHashi, "Hashi\n3--1\n----\n2---", "0 0");
  expect(kHashi, "(3) . . (1)\n| . . .\n(2) . . .\n=====", "0 1:12");
  expect("Hashi\n.2.\n2.2\n.2.", "Hashi\n.2.\n2+2\n.2.", "1:12 1:12");

  const std::string walls = record_in(kTilePaint).puzzle->text(nullptr);
  const auto with = [&](const char* row) {
    return absl::StrReplaceAll(walls, {{"? |   |   |   |", row}});
  };
  expect(kTilePaint, with("? |   |###| x |"), ". 0:0 1:1");
  expect(kTilePaint, with("? | · |███|   |"), "0:0 . 1:1");
  expect(kTilePaint, "Tile Paint\n2 ? 0\n2 a a b.\n? a c# b\n", ". 0:0 1:1");
  expect(kTilePaint, with("? | # |   |   |"), "1:1 0:0 0:0");
}

TEST(Positions, AreReadFromBareGrids) {
  for (const char* text : {"2 . .\n. 1 .\n. . .", "2..\n.1.\n...", "200010000", "2,,\n,1,\n,,"})
    EXPECT_EQ(read_on(kFutoshiki, text), "2:2 . 3 . 1:1 . . . .") << text;
  for (const char* text : {"# # #\n# 1 .\n# . 2", "000\n010\n002"})
    EXPECT_EQ(read_on(kKakuro, text), "1:1 . . 2:2") << text;
  EXPECT_EQ(read_on(kTilePaint, "1 . .\n. . 0"), "1:1 0:0 .");
}

TEST(Positions, KeepWrongEntries) {
  EXPECT_EQ(read_on(kFutoshiki, "[[1,1,2],[0,0,0],[0,0,0]]"), "1:1 1:1 2: . . . . . .");
  EXPECT_EQ(read_on(kTilePaint, "[[1,0,null],[null,null,1]]"), "0: 1:1 .");
  EXPECT_EQ(read_on(kHashi, "[[2,0,0,0,3],[0,0,0,3,0]]"), "0:0 2:");
  EXPECT_EQ(read_on(kHashi, "[[2,0,0,0,1],[0,0,2,0,1],[0,0,0,3,2]]"), "2: 2:2");
}

TEST(Positions, TakePencilMarksInEmptyCells) {
  EXPECT_EQ(read_on(kFutoshiki, "[[1,0,0],[0,0,0],[0,0,0]]",
                    "[[[2],[2,3],[1]],[[],null,[1]],[[],[],[]]]"),
            "1:1 .:23 3 . . .:1 . . .");
  EXPECT_EQ(read_on(kTilePaint, "", "[[[1],[],[0,1]],[[],[],[]]]"), ".:1 . .");
}

TEST(Positions, ComeFromTheFieldsOfARecord) {
  std::string json = testing::read_all(std::string(kKakuro)).front();
  json.insert(1, R"("position":[[0,0,0],[0,1,0],[0,0,0]],)"
                 R"("candidates":[[[],[],[]],[[],[],[2,4]],[[],[],[]]],)");
  const std::string csv = cat("puzzle,position,candidates\n\"", kKakuro,
                              R"(",...010000,"[[0,0,0],[0,0,[2,4]],[0,0,0]]")");
  for (const Record& record : {record_in(json), record_in(csv)})
    EXPECT_EQ(spelled(*record.puzzle, position_of(record)), "1:1 .:24 . .");
}

TEST(Positions, NameWhatNoVariableCanHold) {
  using Case = std::array<std::string_view, 4>;
  for (const auto& [puzzle, entries, marks, fault] : std::initializer_list<Case>{
           {kSudoku, "[[0,0,0,0]]", "", "position: the grid has a list of 1 where 4"},
           {kSudoku, "[[0,0", "", "position: bad JSON"},
           {kSudoku, "1...\n..5.\n....\n....", "", "r2c3 has 5"},
           {kSudoku, "1...\n...\n....\n....", "", "line 2 has 3 cells where a row has 4"},
           {kSudoku, "{}", "", "not a JSON object"},
           {kSudoku, "soon", "", "cannot be read as sudoku"},
           {kFutoshiki, ". > . .\n. . .\n. . .", "", "another puzzle: line 1"},
           {kKakuro, "[[0,0,0],[2,0,0],[0,0,0]]", "", "r2c1 is a block"},
           {kKakuro, "# 4\\ 3\\\n\\3 . .\n\\5 . .\n", "", "another puzzle: line 3"},
           {kKakuro, "", "[[[1],[],[]],[[],[],[]],[[],[],[]]]", "candidates: r1c1"},
           {kKakuro, "", "[[[],[],[]],[[],[10],[]],[[],[],[]]]", "candidates: r2c2 has 10"},
           {kHashi, "[[0,3,2,0,1]]", "", "r1c4 and r3c1"},
           {kHashi, "(3) . (1)\n. . .\n(2) . .", "", "it is 3x3, and this Hashi is 3x4"},
           {kHashi, "(3) . . (1)\n. . . |\n(2) . . .", "", "the bridge at r2c4"},
           {kTilePaint, "[[2,0,0],[0,0,0]]", "", "r1c1 has 2"}}) {
    EXPECT_THAT(read_on(puzzle, entries, marks), HasSubstr(fault));
  }
}

}  // namespace
}  // namespace gridsmith::internal::position_test
