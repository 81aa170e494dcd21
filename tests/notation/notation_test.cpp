#include <sstream>

#include <gmock/gmock.h>

#include "notation/links.h"
#include "notation/table.h"

namespace gridsmith::internal {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<std::string> texts_or_faults(const std::string& bytes) {
  std::istringstream in(bytes);
  Lines lines(in);
  std::vector<std::string> texts;
  for (const Line& line : lines.take(100))
    texts.push_back(line.fault.empty() ? line.text : line.fault);
  return texts;
}

std::optional<puzzlink::Url> sudoku_url(const std::string& text) {
  return puzzlink::parse_url(text, std::array{std::string_view("sudoku")}, 16);
}

TEST(Lines, EndInAnyWayAndLoseTheirByteOrderMark) {
  EXPECT_THAT(texts_or_faults("\xEF\xBB\xBFone\r\n\r\n two \rthree\nfour"),
              ElementsAre("one", "", " two ", "three", "four"));
  // Here the two bytes of the line end arrive in different blocks.
  const std::string block((16 << 10) - 1, 'a');
  EXPECT_THAT(texts_or_faults(block + "\r\nb"), ElementsAre(block, "b"));
}

TEST(Lines, GoOnAfterAnOverlongOneButNotAfterBinary) {
  EXPECT_EQ(texts_or_faults(std::string(kMaxLineBytes, '1')).front().size(), kMaxLineBytes);
  EXPECT_THAT(texts_or_faults(std::string(kMaxLineBytes + 1, '1') + "\nnext"),
              ElementsAre(HasSubstr("limit of 4 MiB"), "next"));
  EXPECT_THAT(texts_or_faults(std::string("a\nb\0\nc", 6)), ElementsAre("a", HasSubstr("UTF-8")));
}

TEST(Glyphs, TakeOneColumnEach) {
  EXPECT_EQ(TypedRow({1, "∧ ∨\t·é  "}).drawn, "^ v     .?");
  EXPECT_TRUE(has_word("No. 5"));
  EXPECT_TRUE(has_word("数独"));
  EXPECT_FALSE(has_word("vV ∧∨ x A B"));
}

TEST(GameIds, AreToldApartByTheirShape) {
  using Game = GameId::Game;
  const std::vector<std::pair<std::string, Game>> ids = {
      {"3dk:0,0,0,0,0,0,0,0,0", Game::kUnequal},
      {"3dx:0,0", Game::kUnequal},
      {"2x2:p", Game::kSolo},
      {"3x3m2:zzzc", Game::kSolo},
      {"4j:p,a_b", Game::kJigsaw},
      {"2x2k:p,a_b,1", Game::kKiller},
      {"3x3xdb:zzzc", Game::kDiagonal},
      {"4dx:a_5,a3", Game::kKeen},
      {"3dx:1///////////", Game::kTowers},
      {"3x3m2:1a1f", Game::kBridges},
      {"3:1a1f", Game::kBridges},
      {"7x7m2:1a", Game::kBridges},
      {"https://example.org/solo.html#2x2%3Ap", Game::kSolo}};
  for (const auto& [text, game] : ids) EXPECT_EQ(parse_game_id(text).value().game, game) << text;
  EXPECT_FALSE(parse_game_id("1: the first"));
  EXPECT_FALSE(parse_game_id("Level:3"));
  EXPECT_THROW(parse_game_id("5de#12345"), Error);
  EXPECT_EQ(empty_run_letters(0) + empty_run_letters(26) + empty_run_letters(28), "zzb");
}

TEST(GameIds, SoloHasANumberForEachGivenAndBridgesADigit) {
  using Game = GameId::Game;
  const std::vector<int> cells = {1, 2, 0, 0, 3, 0};
  EXPECT_EQ(write_id_cells(Game::kSolo, cells), "1_2b3a");
  EXPECT_EQ(write_id_cells(Game::kBridges, cells), "12b3a");
  EXPECT_EQ(read_id_cells({Game::kBridges, "", "12b3a"}, 6), cells);
  EXPECT_THAT(read_id_cells({Game::kSolo, "", "12b3_4"}, 6), ElementsAre(12, 0, 0, 3, 4));
  for (const std::string description : {"g", "0", "1A"}) {
    EXPECT_THROW(read_id_cells({Game::kBridges, "", description}, 6), Error) << description;
  }
}

TEST(Puzzlink, ReadsEverySpellingOfAUrl) {
  for (const std::string start : {"https://puzz.link/p?sudoku", "http://pzv.jp/p.html?sudoku_edit",
                                  "puzz.link/p?lang=en&sudoku_play", "p?sudoku/f"}) {
    const puzzlink::Url url = sudoku_url(start + "/3/2/1g./").value();
    EXPECT_EQ(url.size, (Size{2, 3}));
    EXPECT_EQ(url.body, "1g.");
  }
  EXPECT_FALSE(sudoku_url("https://puzz.link/p?nurikabe/4/4/"));
  for (const std::string rest : {"/v:/4/4/", "/17/17/", "/0/4/", "/4", ""}) {
    EXPECT_THROW(sudoku_url("https://puzz.link/p?sudoku" + rest), Error) << rest;
  }
}

TEST(Puzzlink, NumbersRoundTrip) {
  std::vector<int> cells(25, puzzlink::kEmpty);
  cells[0] = 16;
  cells[1] = 10;
  cells[24] = puzzlink::kUnknown;
  EXPECT_EQ(puzzlink::write_numbers(cells), "-10azh.");
  EXPECT_EQ(puzzlink::read_numbers({{5, 5}, "-10azh."}), cells);
  EXPECT_EQ(puzzlink::write_url("hashi", {{1, 2}, "1."}), "https://puzz.link/p?hashi/2/1/1./\n");
  for (const std::string body : {"zz", "-1", "--1", "A", "+"}) {
    EXPECT_THROW(puzzlink::read_numbers({{5, 5}, body}), Error) << body;
  }
}

}  // namespace
}  // namespace gridsmith::internal
