#include "book/bookshop.h"
#include "book/selection.h"

namespace gridsmith::internal::testing {
namespace {

class Sources : public Bookshop {
 protected:
  static std::string generated(int count, const std::vector<std::string>& more) {
    std::vector<std::string> arguments = {"generate", "futoshiki", "--size",  "4",
                                          "--level",  "easy",      "--count", cat(count)};
    arguments.insert(arguments.end(), more.begin(), more.end());
    const Finished made = run_gridsmith(arguments);
    EXPECT_EQ(made.status, 0) << made.err;
    return made.out;
  }

  /// Builds a volume, and gives the ids that it has.
  std::set<std::string> publish(const std::string& title, const std::string& sections) const {
    const book::Recipe read =
        recipe(cat("title = '", title, "'\nworksheet = true\ncorpus = 'all.db'\n", sections));
    book::build_book(read, pdf, "", 1);
    Corpus corpus(read.corpus, Corpus::Access::kRead);
    const std::vector<std::string> ids = book::select_puzzles(read, &corpus, 1).ids();
    return {ids.begin(), ids.end()};
  }
};

TEST_F(Sources, AFileLosesItsDuplicatesAndMayHoldNoFaultyPuzzle) {
  const std::string puzzles = generated(3, {"--seed", "1", "--format", "jsonl"});
  const std::string text = "worksheet = true\n[[section]]\nfrom = 'mine.jsonl'\n";
  scratch.write("mine.jsonl", puzzles + puzzles);
  const book::Built built = build(text);
  EXPECT_EQ(built.puzzles, 3);
  EXPECT_EQ(built.remarks.size(), 3);
  EXPECT_THAT(fault(text + "count = 4"), HasSubstr("has only 3 unused puzzles"));
  EXPECT_THAT(fault(text + "level = 'hard'"), HasSubstr("has only 0 unused puzzles"));

  scratch.write("mine.jsonl", puzzles + R"({"kind":"futoshiki","size":2,"givens":[[0,0],[0,0]],)" +
                                  R"("less":[],"solutions":1,"solution":[[1,2],[2,1]]})");
  EXPECT_THAT(fault(text), HasSubstr("mine.jsonl:4: this puzzle has several solutions"));
}

TEST_F(Sources, VolumesShareNoPuzzleAndRebuildAsTheyWere) {
  generated(12, {"--seed", "1", "--corpus", scratch.path("all.db")});
  const std::string picked = section(6) + "from = 'corpus'\n";
  // A build that fails must take nothing from the volumes that follow.
  EXPECT_THAT(fault("title = 'Thin'\ncorpus = 'all.db'\n" + picked + "per_page = 6\n"),
              HasSubstr("at least 24"));
  std::set<std::string> all = publish("One", picked + section(5));
  const std::string first = read_file(pdf);
  all.merge(publish("Two", picked + section(5)));
  EXPECT_EQ(all.size(), 22);
  EXPECT_THROW(publish("Three", picked), book::Refusal);

  generated(12, {"--seed", "2", "--corpus", scratch.path("all.db")});
  publish("One", picked + section(5));
  EXPECT_TRUE(read_file(pdf) == first);
}

}  // namespace
}  // namespace gridsmith::internal::testing
