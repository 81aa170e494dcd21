#include <rapidjson/document.h>

#include "kinds/tilepaint/puzzle.h"
#include "kinds/tilepaint/support.h"
#include "proof/proof.h"

namespace gridsmith::internal::tilepaint {
namespace {

using ::testing::HasSubstr;

constexpr const char* kDrawn =
    "      2   ?   1\n"
    "    +---+---+---+\n"
    "  2 |       |   |\n"
    "    +   +---+   +\n"
    "  ? |   |       |\n"
    "    +---+---+---+\n";
constexpr const char* kLink = "https://puzz.link/p?tilepaint/3/2/c8l2.12./\n";

PuzzlePtr from_json(const std::string& text) {
  rapidjson::Document record;
  return kind().read_json(record.Parse(text.c_str()));
}

TEST(TilePaintForms, EveryWayOfTypingGivesTheSamePuzzle) {
  for (const char* text : {
           kDrawn,
           kLink,
           ",2,?,1\n,,,\n2,a,a,b\n \n?,a,b,b\n\n1 1 1 1\n1 a b c d\n",
           "2 ? 1\n+-+-+-+\n2|   | |\n+ +-+ +\n| |   |\n+-+-+-+\n",
           "2 . 1\r\n2 | a a b\r\n. | a b b\r\n",
           "    2 - 1\n--+------\n2 | aab\n- | abb\n\n9 9 9\n",
           ",2,?,1\n2,17,17,4\n?,17,4,4\n# the next one\n",
           "\t2\t_\t1\n2\tX\tX\tY\n_\tX\tY\tY\n",
       }) {
    const PuzzlePtr puzzle = parsed(text);
    ASSERT_NE(puzzle, nullptr) << text;
    EXPECT_EQ(puzzle->text(nullptr), kDrawn) << text;
  }
  std::vector<std::string> warnings;
  EXPECT_EQ(write_puzzlink(*parsed(kDrawn), warnings), kLink);
  EXPECT_TRUE(warnings.empty());
  EXPECT_EQ(clues_of(parsed("1 1 1\n3 aba\n")).tiling.tile_count(), 3);
}

TEST(TilePaintForms, OtherKindsGridsAreLeftAlone) {
  for (const char* text :
       {"1 0 0 2\n0 2 1 0\n0 0 0 0\n0 0 0 0\n", "4\n0,3,0,0\n0,0,0,0\n", "2 . 2\n. . .\n2 . 2\n",
        "0 1 0\n\n1 0 0 2\n0 2 1 0\n", "7\n+-----+-----+\n| 1 . | . . |\n| . . | 2 . |\n",
        "https://puzz.link/p?hashi/3/3/2g2i2g2\n"}) {
    EXPECT_EQ(parsed(text), nullptr) << text;
  }
}

TEST(TilePaintForms, FaultsAreNamed) {
  const std::array<std::array<const char*, 2>, 11> cases = {{
      {"1\n+-+-+\n1| | |\n+-+-+\n", "1 sum above 2 columns"},
      {"1 1\n+-+-+\n1|  ||\n+-+-+\n2||  |\n+-+-+\n", "not in line"},
      {"1 1\n+-+-+\nl| | |\n+-+-+\n", "'l' is not a sum"},
      {"1 1\n+-+-+\n1| | |\n+ +-+\n", "without a whole bottom border"},
      {"1 1\n+-+-+\n1| | |\n+-+-+\n1| | |\n", "no bottom border"},
      {"1 1 1\n1 a b c\n1 a b\n", "3 tile labels"},
      {"1 1 1\n1 a b c\na b c\n", "must have its sum"},
      {"https://puzz.link/p?tilepaint/3/2/c8h11i2.12.", "clue cells inside the grid"},
      {"https://puzz.link/p?tilepaint/3/2/c8l2.1", "cut short in its sums"},
      {"https://puzz.link/p?tilepaint/3/2/c8m2.12.", "more cells"},
      {"https://puzz.link/p?tilepaint/3/2/c8l2.12.3", "after its last sum"},
  }};
  for (const auto& fault : cases) {
    EXPECT_THAT(fault_of([&] { parsed(fault[0]); }), HasSubstr(fault[1])) << fault[0];
  }
  EXPECT_THAT(fault_of([] { from_json(R"({"rows":101,"cols":2})"); }), HasSubstr("100"));
}

TEST(TilePaintForms, LargeColumnSumsReadBackButWarn) {
  const TilePuzzle puzzle({Tiling({17, 1}, std::vector<int>(17)), std::vector<LineSum>(18, 17)});
  std::vector<std::string> warnings;
  EXPECT_EQ(parsed(write_puzzlink(puzzle, warnings))->text(nullptr), puzzle.text(nullptr));
  EXPECT_THAT(warnings, ::testing::ElementsAre(HasSubstr("16 or more")));
}

TEST(TilePaintForms, ATileInPiecesStaysOneTile) {
  const PuzzlePtr puzzle = from_json(
      R"({"rows":1,"cols":3,"tiles":[[-5,900,-5]],"row_sums":[2],"col_sums":[null,null,null]})");
  Budget budget;
  EXPECT_EQ(prove(puzzle->rules(), budget), (Solutions{{1, 0}}));
  EXPECT_EQ(parsed(puzzle->text(nullptr))->canonical_form(), puzzle->canonical_form());
  std::vector<std::string> warnings;
  EXPECT_THAT(fault_of([&] { write_puzzlink(*puzzle, warnings); }), HasSubstr("several pieces"));
  rapidjson::Document answer;
  EXPECT_THAT(fault_of([&] { puzzle->read_solution(answer.Parse("[[1,1,0]]")); }),
              HasSubstr("r1c3 differs from r1c1"));
}

TEST(TilePaintForms, PublishedPuzzlesSolveAndSurviveBothForms) {
  SKIP_WITHOUT_SHARED();
  const auto records =
      testing::split_lines(testing::read_file(testing::shared_path("data/tilepaint_janko.jsonl")));
  ASSERT_FALSE(records.empty());
  for (const std::string& line : records) {
    rapidjson::Document record;
    const PuzzlePtr puzzle = kind().read_json(record.Parse(line.c_str()));
    Budget budget;
    EXPECT_EQ(prove(puzzle->rules(), budget),
              Solutions{puzzle->read_solution(json::field(record, "solution"))});
    const std::string text = puzzle->text(nullptr);
    std::vector<std::string> warnings;
    EXPECT_EQ(parsed(write_puzzlink(*parsed(text), warnings))->text(nullptr), text);
  }
}

}  // namespace
}  // namespace gridsmith::internal::tilepaint
