#include <gmock/gmock.h>

#include "kinds/registry.h"
#include "records/reader.h"
#include "support/environment.h"
#include "support/generating.h"
#include "support/reading.h"

namespace gridsmith::internal::family_tatham {
namespace {

using testing::clues_json, testing::rewritten;
using ::testing::HasSubstr;

testing::Finished run_game(const std::string& game, const std::vector<std::string>& arguments,
                           const std::string& input = "") {
  std::vector<std::string> command = {"/usr/games/sgt-" + game};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return testing::run(command, input);
}

class TathamGames : public ::testing::Test {
  void SetUp() override {
    if (!std::filesystem::exists("/usr/games/sgt-keen")) GTEST_SKIP() << "sgt-puzzles is absent";
  }
};

TEST_F(TathamGames, TheirPuzzlesHaveOneSolutionAndAreWrittenAlike) {
  const std::vector<std::array<std::string, 3>> cases = {
      {"keen", "4", "calcudoku"},       {"keen", "6dh", "calcudoku"},
      {"keen", "5m", "calcudoku"},      {"towers", "4", "skyscrapers"},
      {"towers", "5dh", "skyscrapers"}, {"solo", "2x3k", "killer"},
      {"solo", "3x2k", "killer"},       {"solo", "7j", "jigsaw"},
      {"solo", "2x3x", "diagonal"}};
  for (const auto& [game, params, kind] : cases) {
    const std::string id(trimmed(run_game(game, {"--generate", "1", params + "#1"}).out));
    const PuzzlePtr puzzle = Reader::of_text(id, "in").next()->read().puzzle;
    EXPECT_EQ(puzzle->kind().name, kind) << id;
    EXPECT_EQ(testing::count_solutions(*puzzle), 1) << id;
    EXPECT_EQ(rewritten(id, "tatham"), id + "\n");
  }
}

TEST_F(TathamGames, TheySolveOurPuzzles) {
  for (const auto& [game, kind] : {std::pair("keen", "calcudoku"),
                                   {"towers", "skyscrapers"},
                                   {"solo", "killer"},
                                   {"solo", "jigsaw"},
                                   {"solo", "diagonal"}}) {
    std::string ids;
    for (const Record& record :
         testing::generated({.kind = &find_kind(kind), .size = {6, 6}, .level = Level::kEasy}, 4)) {
      try {
        ids += rewritten(clues_json(record.puzzle), "tatham");
      } catch (const Error& error) {
        EXPECT_THAT(error.what(), HasSubstr("only one cell"));
      }
    }
    const testing::Finished printed = run_game(game, {"--print", "1x1", "--with-solutions"}, ids);
    EXPECT_NE(ids, "");
    EXPECT_EQ(printed.status, 0) << ids << printed.err;
  }
}

// The two games disagree on the letter for a long run, and each checks the number of edges.
TEST_F(TathamGames, TheyTakeOurLongRunsWithoutAWall) {
  const std::string jigsaw = rewritten(
      "aaaaaa\nbbbbbb\ncccccc\ndddddd\neeeeee\nffffff\n1.....\n......\n......\n......\n......\n...."
      "..\n",
      "tatham");
  const std::string calcudoku = rewritten(
      "aaaaaa\nbbbbbb\ncccccc\ndddddd\neeeeee\nffffff\na 21+ b 21+ c 21+ d 21+ e 21+ f 21+\n",
      "tatham");
  for (const auto& [game, id] : {std::pair("solo", jigsaw), {"keen", calcudoku}}) {
    EXPECT_EQ(run_game(game, {"--print", "1x1"}, id).status, 0) << id;
    EXPECT_EQ(rewritten(id, "tatham"), id);
  }
}

TEST(TathamIds, RefuseWhatTheyCannotState) {
  const std::string map = "aabb\ncdde\ncffe\ngghh\n";
  const std::string rest = "b 7+ c 5+ d 5+ e 6+ f 5+ g 7+ h 3+\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {cat(map, "a 3 ", rest), "operation is hidden"},
      {cat(map, "a 999999999x ", rest), "too large"},
      {cat(map, "1...\n....\n....\n....\na 3+ ", rest), "r1c1, which is a given in a cage"},
      {cat("a.", map.substr(2), "a 1 ", rest), "r1c2, which is in no cage"},
      {cat("Killer\n", map, "a ? ", rest), "no sum"},
      {cat("Killer\nai", map.substr(2), "a 1 i 2 ", rest), "only one cell"},
      {cat("Killer\n..", map.substr(2), rest), "in no cage"}};
  for (const auto& one : cases) {
    EXPECT_THAT([&] { rewritten(one.first, "tatham"); },
                ::testing::ThrowsMessage<Error>(HasSubstr(one.second)))
        << one.first;
  }
  EXPECT_EQ(rewritten(cat("a.", map.substr(2), ".2..\n....\n....\n....\na 1 ", rest), "tatham"),
            rewritten(cat("ai", map.substr(2), "a 1 i 2 ", rest), "tatham"));
}

}  // namespace
}  // namespace gridsmith::internal::family_tatham
