#include <filesystem>
#include <map>
#include <set>

#include <gmock/gmock.h>
#include <rapidjson/document.h>

#include "core/budget.h"
#include "core/domains.h"
#include "core/json.h"
#include "core/level.h"
#include "core/output.h"
#include "core/random.h"
#include "core/text.h"
#include "support/environment.h"

namespace gridsmith::internal {
namespace {

using ::testing::ElementsAre;

auto fails_with(const std::string& cause) {
  return ::testing::ThrowsMessage<Error>(::testing::HasSubstr(cause));
}

TEST(Budget, ThrowsOnlyPastItsWork) {
  Budget budget(10);
  budget.spend(10);
  EXPECT_EQ(budget.left(), 0);
  EXPECT_THROW(budget.spend(1), BudgetSpent);
}

TEST(Budget, LendsAPartAndKeepsTheRest) {
  Budget budget(100);
  const auto costing = [&](int work) {
    return [&budget, work] {
      budget.spend(work);
      return work;
    };
  };
  EXPECT_EQ(budget.within(20, costing(5)), 5);
  EXPECT_EQ(budget.left(), 95);
  EXPECT_EQ(budget.within(20, costing(21)), std::nullopt);
  EXPECT_EQ(budget.left(), 75);
  EXPECT_THROW(budget.within(80, costing(76)), BudgetSpent);
}

TEST(Grid, ReadsSizesAndLevels) {
  EXPECT_EQ(parse_size("9"), (Size{9, 9}));
  EXPECT_EQ(parse_size("10X12"), (Size{10, 12}));
  for (const char* text : {"", "0", "-4", "5x", "x5", "5x5x5", "five", "99999999999"}) {
    EXPECT_THAT([&] { parse_size(text); }, fails_with("is not a size")) << text;
  }
  for (const Level level : kLevels) EXPECT_EQ(parse_level(level_name(level)), level);
  EXPECT_EQ(parse_level("Hard"), Level::kHard);
  EXPECT_THAT([] { parse_level("fiendish"); }, fails_with("fiendish"));
}

TEST(Grid, TheEightSymmetriesDifferAndEachIsOneToOne) {
  constexpr Size kSize = {2, 3};
  std::set<std::vector<Cell>> images;
  for (const Symmetry symmetry : kSymmetries) {
    std::vector<Cell> image;
    for (int index = 0; index < kSize.area(); ++index) {
      image.push_back(symmetry.apply(kSize.cell(index), kSize));
      EXPECT_TRUE(symmetry.apply(kSize).contains(image.back()));
    }
    EXPECT_EQ(std::set(image.begin(), image.end()).size(), kSize.area());
    images.insert(image);
  }
  EXPECT_EQ(images.size(), 8);
}

TEST(Text, ListsAndCounts) {
  EXPECT_EQ(listed({}), "");
  EXPECT_EQ(listed({"a"}), "a");
  EXPECT_EQ(listed({"a", "b", "c"}, "or"), "a, b or c");
  EXPECT_EQ(counted(1, "bridge"), "1 bridge");
  EXPECT_EQ(counted(0, "bridge"), "0 bridges");
  EXPECT_EQ(cat('r', 2, std::string_view("c3")), "r2c3");
}

TEST(Json, NamesTheFaultyField) {
  rapidjson::Document record;
  record.Parse(R"({"whole":3.0,"part":2.5,"word":"3","hidden":null,"grid":[[1,2],[3,4]]})");
  const auto number = [&](const char* name) { return json::integer_field(record, name, 0, 9); };
  const auto grid = [&](Size size, int high) {
    return json::grid(record["grid"], "grid", size, 0, high);
  };
  EXPECT_EQ(number("whole"), 3);
  EXPECT_EQ(json::clue(record["hidden"], "hidden", 0, 9), std::nullopt);
  for (const char* name : {"part", "word", "hidden", "absent"}) {
    EXPECT_THAT([&] { number(name); }, fails_with(name));
  }
  EXPECT_THAT(grid({2, 2}, 4), ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(([&] { grid({2, 3}, 4); }), fails_with("list of 2 where 3"));
  EXPECT_THAT(([&] { grid({2, 2}, 3); }), fails_with("grid has 4"));
}

TEST(Random, EachSeedAndIndexHasItsOwnStream) {
  std::set<std::vector<int>> orders;
  for (int seed = 0; seed < 20; ++seed) {
    for (int index = 0; index < 20; ++index) orders.insert(Random(seed, index).permutation(20));
  }
  EXPECT_EQ(orders.size(), 400);
  EXPECT_TRUE(orders.contains(Random(3, 4).permutation(20)));
}

TEST(Random, DrawsEvenly) {
  Random random(1);
  std::map<std::vector<int>, int> orders;
  std::map<int, int> members;
  std::map<int, int> numbers;
  for (int draw = 0; draw < 6000; ++draw) {
    ++orders[random.permutation(3)];
    ++members[random.member(bit(1) | bit(15))];
    ++numbers[random.between(-1, 0)];
  }
  // Within four standard deviations.
  const auto about = [](int mean, int spread) {
    return ::testing::AllOf(::testing::Gt(mean - spread), ::testing::Lt(mean + spread));
  };
  using ::testing::Pair;
  EXPECT_EQ(orders.size(), 6);
  EXPECT_THAT(orders, ::testing::Each(Pair(::testing::_, about(1000, 116))));
  EXPECT_THAT(members, ElementsAre(Pair(1, about(3000, 155)), Pair(15, about(3000, 155))));
  EXPECT_THAT(numbers, ElementsAre(Pair(-1, about(3000, 155)), Pair(0, about(3000, 155))));
}

TEST(Output, ReplacesAFileOnlyOnCommit) {
  const testing::Scratch scratch;
  const std::string path = scratch.write("puzzles", "old");
  Output(path).write("dropped");
  EXPECT_EQ(testing::read_file(path), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path("")), {}), 1);

  Output output(path);
  output.write("new");
  output.flush();
  EXPECT_EQ(testing::read_file(path), "old");
  output.commit();
  EXPECT_EQ(testing::read_file(path), "new");
}

TEST(Output, KeepsLinksAndPermissions) {
  namespace fs = std::filesystem;
  const testing::Scratch scratch;
  const std::string path = scratch.write("puzzles", "old");
  const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, owner_only);
  fs::create_symlink(path, scratch.path("link"));
  Output output(scratch.path("link"));
  output.write("new");
  output.commit();
  EXPECT_EQ(testing::read_file(path), "new");
  EXPECT_EQ(fs::status(path).permissions(), owner_only);
  EXPECT_THAT([&] { Output{scratch.path("absent/puzzles")}; }, fails_with("cannot write"));
}

}  // namespace
}  // namespace gridsmith::internal
