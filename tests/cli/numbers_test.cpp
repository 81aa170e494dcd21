#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

TEST(Numbers, LeadingZerosChangeNothing) {
  const Workbench bench;
  const std::string job = "generate futoshiki --format jsonl --corpus @a.db ";
  const std::string twelve = bench.output(job + "--size 4 --count 12 --seed 8");
  EXPECT_EQ(split_lines(twelve).size(), 12U);
  EXPECT_EQ(bench.output(job + "--size 04 --count 012 --seed 08 --threads 09 --shard 01/01"),
            twelve);
  EXPECT_EQ(bench.exported("a.db", "--count 010 --seed 011"),
            bench.exported("a.db", "--count 10 --seed 11"));
}

TEST(Numbers, SeedsReachTheEndsOfTheirRanges) {
  const Workbench bench;
  EXPECT_THAT(
      bench.output(
          "generate futoshiki --format jsonl --count 30 --corpus @a.db --seed 9223372036854775807"),
      HasSubstr("\"seed\":9223372036854775807"));
  EXPECT_NE(bench.exported("a.db", "--count 5 --seed 18446744073709551615"),
            bench.exported("a.db", "--count 5 --seed 9223372036854775808"));
}

TEST(Numbers, EveryOptionRefusesWhatIsNotDecimalFiniteAndInRange) {
  const Workbench bench;
  bench.output("generate futoshiki --size 4 --corpus @a.db");
  const Words options = {"generate futoshiki --count",
                         "generate futoshiki --seed",
                         "generate futoshiki --threads",
                         "generate futoshiki --effort",
                         "generate futoshiki --min-score",
                         "generate futoshiki --max-score",
                         "generate futoshiki --signs-only --max-givens",
                         "solve 2x2:p --engine groebner --time-limit",
                         "grade 2x2:p --effort",
                         "corpus export @a.db --count",
                         "corpus export @a.db --per-level",
                         "corpus export @a.db --seed",
                         "corpus export @a.db --min-score",
                         "corpus export @a.db --max-score",
                         "book --kind sudoku -o @b.pdf --count",
                         "book --kind sudoku -o @b.pdf --seed",
                         "book --kind sudoku -o @b.pdf --per-page"};
  for (const std::string& option : options) {
    for (const char* value : {"nan", "inf", "0x2", "1e999", "2banana"}) {
      const Finished refused = bench.attempt(cat(option, " ", value));
      ASSERT_EQ(refused.status, 2) << option << " " << value;
      EXPECT_THAT(refused.err, HasSubstr(option.substr(option.rfind("--") + 2) + " must be"));
    }
  }
  for (const char* command :
       {"generate futoshiki --seed 9223372036854775808", "generate futoshiki --effort 0",
        "book --kind sudoku -o @b.pdf --seed 9223372036854775808",
        "book --kind sudoku -o @b.pdf --per-page 3",
        "corpus export @a.db --seed 18446744073709551616", "corpus export @a.db --seed -1",
        "corpus export @a.db --format jsonl --split 0x8,1,1", "corpus export @a.db --size 65536"}) {
    EXPECT_EQ(bench.attempt(command).status, 2) << command;
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
