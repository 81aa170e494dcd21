#include <gmock/gmock.h>

#include "core/text.h"
#include "kinds/registry.h"
#include "support/environment.h"
#include "support/reading.h"

namespace gridsmith::internal::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// r1c1 < r1c2 < r1c3 and r1c2 < r2c2 leave 123/231/312.
const std::string kUniqueId = "3:0,0L,0L,0,0U,0,0,0,0,";
const std::string kSeveralId = "3:0,0L,0L,0,0,0,0,0,0,";
const std::string kNoneId = "3:1,1,0,0,0,0,0,0,0,";

TEST(SolveCommand, SaysNoneOneOrSeveral) {
  const Finished one = run_gridsmith({"solve", kUniqueId});
  EXPECT_EQ(one.status, 0);
  EXPECT_THAT(one.out, HasSubstr("one solution\n1 < 2 < 3\n    ^\n2   3   1\n\n3   1   2\n"));
  const Finished others = run_gridsmith({"solve", kNoneId, kSeveralId});
  EXPECT_EQ(others.status, 1);
  EXPECT_THAT(others.out, AllOf(HasSubstr("no solution"), HasSubstr("several solutions"),
                                HasSubstr("differ at r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3")));
}

TEST(SolveCommand, AnswersEveryRecordInOrderAndTrustsNoResult) {
  std::string several = rewritten(kSeveralId, "jsonl");
  several.replace(several.size() - 2, 1, R"(,"solution":[[1]],"level":"easy","source":"mine"})");
  for (const std::string engine : {"auto", "dlx"}) {
    const Finished done = run_gridsmith({"solve", "--format", "jsonl", "--engine", engine},
                                        cat(several, "{oops\n", kUniqueId, "\n"));
    EXPECT_EQ(done.status, 2);
    EXPECT_THAT(done.err, HasSubstr("stdin:2: bad JSON"));
    EXPECT_THAT(split_lines(done.out),
                ElementsAre(AllOf(HasSubstr(R"("solutions":2,"witnesses":)"), HasSubstr("mine"),
                                  Not(HasSubstr("\"solution\"")), Not(HasSubstr("level"))),
                            HasSubstr(R"({"error":"stdin:2: )"),
                            HasSubstr(R"("solution":[[1,2,3],[2,3,1],[3,1,2]])")));
  }
}

TEST(SolveCommand, NeverShowsASpentBudgetAsACount) {
  const Finished done =
      run_gridsmith({"solve", "4x4:zzzzzzzzzv", "--effort", "1e-9", "--format", "jsonl"});
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(done.out, AllOf(HasSubstr("budget"), Not(HasSubstr("solutions"))));
}

TEST(GradeCommand, GivesTheSameOnAnyThreadCount) {
  std::string input;
  for (int copy = 0; copy < 300; ++copy) input += cat(copy % 7 == 0 ? kNoneId : kUniqueId, "\n");
  const Finished one = run_gridsmith({"grade", "--format", "csv", "--threads", "1"}, input);
  EXPECT_EQ(one.status, 1);
  ASSERT_EQ(split_lines(one.out).size(), 301U);
  EXPECT_THAT(split_lines(one.out)[2], HasSubstr("futoshiki,3x3,1,easy,"));
  EXPECT_EQ(run_gridsmith({"grade", "--format", "csv", "--threads", "4"}, input).out, one.out);
}

TEST(ExplainCommand, NumbersItsStepsAndShowsBounds) {
  EXPECT_THAT(run_gridsmith({"explain", kUniqueId}).out, HasSubstr("2. "));
  EXPECT_THAT(run_gridsmith({"explain", kUniqueId, "--format", "jsonl"}).out,
              HasSubstr(R"("steps":[{"technique":)"));
  const std::string chain = "4:0,0L,0,0,0,0,0,0,0,0,0,0,0,0,0,0";
  const Finished bounds = run_gridsmith({"explain", "--bounds", chain, "--format", "jsonl"});
  EXPECT_EQ(bounds.status, 0);
  EXPECT_THAT(bounds.out,
              AllOf(HasSubstr(R"("lower":[[1,2,1,1],)"), HasSubstr(R"("upper":[[3,4,4,4],)")));
  EXPECT_THAT(run_gridsmith({"explain", "--bounds", chain}).out, HasSubstr("1-3  2-4  1-4  1-4\n"));
  EXPECT_EQ(run_gridsmith({"explain", "--bounds", "2x2:p"}).status, 2);
}

TEST(ConvertCommand, KeepsEveryKindThroughJsonTextAndCsv) {
  std::string all;
  for (const Kind* kind : all_kinds()) {
    all +=
        run_gridsmith({"generate", std::string(kind->name), "--size", size_name(kind->default_size),
                       "--level", "easy", "--count", "2", "--seed", "1", "--format", "jsonl"})
            .out;
  }
  ASSERT_EQ(split_lines(all).size(), 2 * all_kinds().size());
  const auto converted = [&](const std::string& format) {
    return run_gridsmith({"convert", "--format", format}, all).out;
  };
  EXPECT_EQ(converted("jsonl"), all);
  const std::string text = converted("text");
  for (const std::string& written : {text, converted("csv")}) {
    std::string again;
    for (const std::string& clues : read_clues(written)) again += rewritten(clues, "text");
    std::string expected;
    for (const std::string& clues : read_clues(all)) expected += rewritten(clues, "text");
    EXPECT_EQ(again, expected);
  }
  EXPECT_THAT(text, HasSubstr(", easy, score "));
}

TEST(ConvertCommand, BadInputLosesNoFile) {
  const Scratch scratch;
  const std::string kept = scratch.write("kept.txt", kUniqueId);
  const Finished missing = run_gridsmith({"convert", scratch.path("absent"), "-o", kept});
  EXPECT_EQ(missing.status, 2);
  EXPECT_THAT(missing.err, HasSubstr("absent: cannot open"));
  EXPECT_EQ(run_gridsmith({"convert", kept, "-o", kept}).status, 2);
  EXPECT_EQ(read_file(kept), kUniqueId);
}

}  // namespace
}  // namespace gridsmith::internal::testing
