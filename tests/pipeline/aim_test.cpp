#include <gmock/gmock.h>

#include "api/bridge.h"
#include "kinds/registry.h"
#include "pipeline/generate.h"
#include "support/generating.h"

namespace gridsmith::internal {
namespace {

using testing::generated;

bool is_fair(const Record& record) {
  Budget budget;
  const Kind& kind = record.puzzle->kind();
  int refutations = 0;
  for (const Round& round : trace(record.puzzle->logic(), *record.solution(), budget)) {
    if (round.technique->name != kRefutation.name) continue;
    if (round.length > kind.fair_waves) return false;
    refutations += round.moves;
  }
  return refutations <= kind.fair_refutations;
}

Request expert_futoshiki(int side) {
  return {&find_kind("futoshiki"), {side, side}, Level::kExpert};
}

TEST(FairExpert, IsTheDefaultInEveryKind) {
  for (const Kind* kind : all_kinds()) {
    const int side = testing::is_latin_relative(*kind) ? 6 : 12;
    for (const Size size : {kind->default_size, Size{side, side}}) {
      for (const Record& record : generated({kind, size, Level::kExpert}, 3)) {
        EXPECT_TRUE(is_fair(record)) << kind->name << " " << size_name(size);
      }
    }
  }
}

TEST(FairExpert, HoldsAtAnyLevelToo) {
  int experts = 0;
  for (const Record& record : generated({&find_kind("futoshiki"), {8, 8}}, 40)) {
    experts += record.grade->level == Level::kExpert ? 1 : 0;
    EXPECT_TRUE(is_fair(record));
  }
  EXPECT_GT(experts, 0);
}

TEST(FairExpert, GivesWayOnlyToWhatItCannotReach) {
  Request request = expert_futoshiki(8);
  const auto score = [](const Record& record) { return record.grade->score; };
  request.min_score = score(std::ranges::min(generated(request, 3), {}, score));
  EXPECT_TRUE(std::ranges::all_of(generated(request, 10), is_fair));

  request = expert_futoshiki(8);
  request.minimal = true;
  const Record monster = std::ranges::max(generated(request, 4), {}, score);
  EXPECT_FALSE(is_fair(monster));

  request.minimal = false;
  request.min_score = score(monster);
  EXPECT_FALSE(is_fair(generated(request, 1).front()));

  request.min_score.reset();
  request.key_steps = Interval{20};
  EXPECT_GE(generated(request, 1).front().grade->key_steps, 20);
}

TEST(KeySteps, AreMetInEveryKind) {
  for (const Kind* kind : all_kinds()) {
    for (const Level level : {Level::kMedium, Level::kHard, Level::kExpert}) {
      for (const Interval steps : {Interval{1, 1}, Interval{3, 4}}) {
        const Request request = {
            .kind = kind, .size = kind->default_size, .level = level, .key_steps = steps};
        for (const Record& record : generated(request, testing::is_latin_relative(*kind) ? 1 : 2)) {
          EXPECT_TRUE(steps.holds(record.grade->key_steps.value())) << kind->name;
          EXPECT_TRUE(is_fair(record)) << kind->name;
        }
      }
    }
  }
}

TEST(KeySteps, DecideWhetherAnyLevelMayBeEasy) {
  Request request = {.kind = &find_kind("sudoku"), .size = {9, 9}, .key_steps = Interval{1}};
  for (const Record& record : generated(request, 8)) EXPECT_NE(record.grade->level, Level::kEasy);
  request.key_steps = Interval{0, 0};
  for (const Record& record : generated(request, 8)) EXPECT_EQ(record.grade->level, Level::kEasy);
}

TEST(KeySteps, ThatCannotBeAreRefused) {
  EXPECT_THROW(job_of({.kind = "hashi", .level = Level::kEasy, .key_steps = Interval{1}}), Error);
  for (const Interval steps : {Interval{0, 0}, Interval{3, 2}, Interval{-1, 2}}) {
    EXPECT_THROW(job_of({.kind = "hashi", .level = Level::kHard, .key_steps = steps}), Error);
  }
}

TEST(KeySteps, EnterAJobOnlyWhenGiven) {
  Request request = expert_futoshiki(5);
  EXPECT_EQ(plan_for(request).parameters, R"({"kind":"futoshiki","size":"5x5","level":"expert"})");
  request.key_steps = Interval{2};
  const Plan plan = plan_for(request);
  EXPECT_NE(plan.fingerprint, plan_for(expert_futoshiki(5)).fingerprint);
  EXPECT_EQ(plan_for(request_from(plan.parameters, {})).fingerprint, plan.fingerprint);
}

TEST(Interval, ReadsWhatItWritesAndNothingElse) {
  for (const char* text : {"0", "3", "2-4", "2-"}) EXPECT_EQ(Interval::parse(text).text(), text);
  for (const char* text : {"", "-", "-3", "4-2", "2--3", "1-2-3", "1.5", "two", "1-99999999999"}) {
    EXPECT_THROW(Interval::parse(text), Error) << text;
  }
}

}  // namespace
}  // namespace gridsmith::internal
