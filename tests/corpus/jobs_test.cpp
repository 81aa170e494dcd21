#include <set>

#include "corpus/appender.h"
#include "corpus/fill.h"
#include "corpus/parameters.h"
#include "corpus/select.h"
#include "kinds/registry.h"
#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

/// A space so small that the shards share duplicates.
const std::string kCrowded = "generate futoshiki --size 4 --level easy --signs-only --seed 7";

TEST(Jobs, ALargerCountCarriesTheJobOn) {
  const Workbench bench;
  for (const int count : {200, 500, 100}) {
    const std::string job = cat(kCrowded, " --format jsonl --count ", count);
    EXPECT_TRUE(bench.output(job + " --corpus @a.db") == bench.output(job)) << count;
  }
  EXPECT_TRUE(bench.exported("a.db") == bench.output(kCrowded + " --format jsonl --count 500"));
}

TEST(Jobs, ACommandWithoutASeedKeepsTheOneDrawn) {
  const Workbench bench;
  const std::string job = "generate futoshiki --size 5 --corpus @a.db --count ";
  EXPECT_EQ(bench.output(job + "5"), "");
  EXPECT_THAT(bench.attempt(job + "5").err, HasSubstr("--count"));
  bench.output(job + "8");
  const Corpus corpus(bench.path("a.db"), Corpus::Access::kRead);
  EXPECT_EQ(corpus.integer("SELECT count(*) FROM puzzles"), 8);
  EXPECT_EQ(corpus.integer("SELECT count(DISTINCT seed) FROM puzzles"), 1);
}

TEST(Jobs, MoreEffortContinuesAJobThatGaveUp) {
  const Workbench bench;
  const std::string job = "generate futoshiki --size 5 --count 3 --seed 1 --corpus @a.db";
  EXPECT_EQ(bench.attempt(job + " --effort 1e-9").status, 1);
  EXPECT_THAT(bench.output("corpus stats @a.db"), HasSubstr("gave up at 0 of 3"));
  bench.output(job);
  EXPECT_EQ(split_lines(bench.exported("a.db")).size(), 3);
}

TEST(Jobs, ShardsInAnyOrderHoldThePuzzlesOfTheWholeJob) {
  const Workbench bench;
  const std::string job = kCrowded + " --count 1500";
  const Words whole = sorted_lines(bench.output(job + " --format jsonl"));
  for (const int shard : {3, 1, 2}) {
    bench.output(cat(job, " --shard ", shard, "/3 --corpus @", shard, ".db"));
    bench.output(cat(job, " --shard ", shard, "/3 --corpus @together.db"));
  }
  EXPECT_TRUE(sorted_lines(bench.exported("together.db")) == whole);

  EXPECT_THAT(bench.attempt("corpus merge @all.db @3.db @2.db").err, HasSubstr("2 of 3 shards"));
  std::filesystem::copy(bench.path("all.db"), bench.path("part.db"));
  EXPECT_THAT(bench.attempt("corpus merge @all.db @1.db").err, HasSubstr("more, to make up"));
  EXPECT_TRUE(sorted_lines(bench.exported("all.db")) == whole);
  EXPECT_THAT(bench.attempt(job + " --corpus @all.db").err, HasSubstr("already complete"));

  bench.output(job + " --corpus @part.db");
  EXPECT_TRUE(sorted_lines(bench.exported("part.db")) == whole);
}

TEST(Jobs, AWriterWhosePuzzlesAnotherStoresFirstStillAddsItsCount) {
  const Workbench bench;
  Corpus corpus(bench.path("a.db"), Corpus::Access::kCreate);
  const Job job{.request = {.kind = &find_kind("futoshiki"), .size = {5, 5}}, .count = 20};
  const std::string same = bench.output("generate futoshiki --size 5 --seed 0 --count 9");
  bool raced = false;
  const auto race = [&](const Progress&) {
    if (!std::exchange(raced, true)) bench.output("corpus import @a.db", same);
    return true;
  };
  EXPECT_EQ(fill_corpus(corpus, job, {.threads = 1, .on_progress = race}).added, 20);
  EXPECT_EQ(corpus.integer("SELECT count(DISTINCT id) FROM puzzles"), 29);
  EXPECT_EQ(count_records(corpus, {}), 29);
}

TEST(Jobs, ParametersHoldFilesByContent) {
  const Workbench bench;
  Corpus corpus(bench.path("a.db"), Corpus::Access::kCreate);
  const std::string bytes("\x89\0\xff", 3);
  Request request{
      &find_kind("tilepaint"), {6, 7}, Level::kHard, true, 0.1, 7.3, "x", Wanted::kNone};
  const auto with_picture = [&](const std::string& name, const std::string& content) {
    request.options["picture"] = bench.write(name, content);
    return store_parameters(corpus, request);
  };
  const std::string parameters = with_picture("a.png", bytes);
  EXPECT_EQ(with_picture("b.png", bytes), parameters);
  EXPECT_NE(with_picture("a.png", "other"), parameters);

  const StoredRequest stored(corpus, parameters);
  EXPECT_EQ(read_file(stored.request().options.at("picture")), bytes);
  EXPECT_EQ(store_parameters(corpus, stored.request()), parameters);
}

TEST(Appender, TwoWritersFindEveryDuplicateWhetherFiledOrNot) {
  const Scratch scratch;
  Corpus first(scratch.path("a.db"), Corpus::Access::kCreate);
  Corpus second(scratch.path("a.db"), Corpus::Access::kWrite);
  std::array<Appender, 2> writers = {Appender(first, 30), Appender(second, 70)};
  std::set<std::string> offered;
  int64_t added = 0;
  Random random(1);
  for (int i = 0; i < 1500; ++i) {
    // Many share the ten digits that are filed.
    const std::string id = cat(1'000'000'000 + random.below(100), "f", random.below(8));
    offered.insert(id);
    Appender& writer = writers[random.below(2)];
    writer.add({.id = id, .kind = "k", .puzzle = "{}"});
    if (random.chance(0.04)) added += writer.commit(false);
  }
  for (Appender& writer : writers) added += writer.commit(true);
  EXPECT_EQ(added, std::ssize(offered));
  EXPECT_EQ(first.integer("SELECT count(DISTINCT id) FROM puzzles"), added);
  EXPECT_EQ(first.integer("SELECT count(*) FROM id_index"), added);
}

}  // namespace
}  // namespace gridsmith::internal::testing
