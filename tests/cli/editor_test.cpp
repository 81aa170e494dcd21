// What solve and grade tell an editor: what is wrong with a puzzle, and whose it was.

#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

using ::testing::AllOf, ::testing::ElementsAre, ::testing::EndsWith, ::testing::Not,
    ::testing::StartsWith;

constexpr const char* kSoundGrid = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 .\n";
constexpr const char* kGridWithTwin = "1 . . .\n. . . .\n. 3 . 3\n. . . .\n";
constexpr const char* kOpenGrid = ". . 3 4\n3 4 1 2\n. . 4 3\n4 3 2 1\n";

TEST(Diagnosis, NamesTheFault) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {kGridWithTwin, "3 is twice in row 3, at r3c2 and r3c4."},
      {kOpenGrid, "To make it unique, add the given "},
      {R"({"kind":"futoshiki","size":2,"givens":[[0,0],[0,0]],)"
       R"("less":[[0,0,0,1],[0,1,1,1],[1,1,1,0],[1,0,0,0]]})",
       "The signs go in a circle: r1c1 < r1c2 < r2c2 < r2c1 < r1c1."},
      {R"({"kind":"futoshiki","size":3,"givens":[[2,0,3],[0,0,0],[0,0,1]],"less":[[0,0,0,1]]})",
       "These 3 clues cannot all hold: the 2 at r1c1, the 3 at r1c3 and r1c1 < r1c2."},
      {R"({"kind":"kakuro","rows":2,"cols":3,"runs":[{"sum":18,"cells":[[1,1],[1,2]]}]})",
       "The 18 across from r2c2 cannot be made: 2 different digits add up to at most 17."},
      {R"({"kind":"tilepaint","rows":2,"cols":2,"tiles":[[1,2],[3,4]],)"
       R"("row_sums":[1,1],"col_sums":[1,2]})",
       "The totals differ: the column sums add up to 3, but the row sums to 2."},
      {R"({"kind":"tilepaint","rows":2,"cols":2,"tiles":[[1,1],[2,3]],)"
       R"("row_sums":[1,1],"col_sums":[1,1]})",
       "Row 1 must have 1 painted cell, but the nearest possible are 0 and 2."},
      {R"({"kind":"hashi","rows":1,"cols":3,"islands":[[0,0,1],[0,2,2]]})", "add up to 3, but"},
      {R"({"kind":"hashi","rows":3,"cols":3,"islands":[[0,0,null],[2,2,null]]})",
       "Whatever its clues, this grid cannot keep the rule \"the bridges must connect"},
      {R"({"kind":"hashi","rows":1,"cols":3,"islands":[[0,0,null],[0,2,null]]})",
       "To make it unique, show the "},
      {R"({"kind":"tilepaint","rows":2,"cols":2,"tiles":[[1,2],[3,4]],)"
       R"("row_sums":[1,1],"col_sums":[1,1]})",
       "To make it unique, fill in that the tile at "}};
  for (const auto& [puzzle, words] : cases) {
    for (const char* command : {"solve", "grade"}) {
      const Finished done = run_gridsmith({command}, puzzle);
      EXPECT_EQ(done.status, 1) << done.err;
      EXPECT_THAT(done.out, HasSubstr(words));
    }
  }
}

TEST(Diagnosis, IsAResultOfFaultyPuzzlesOnly) {
  const Workbench bench;
  const std::string input = cat(kSoundGrid, "\n", kGridWithTwin);
  const std::string solved = bench.attempt("solve --format jsonl", input).out;
  EXPECT_THAT(split_lines(solved),
              ElementsAre(Not(HasSubstr("diagnosis")), HasSubstr(R"("diagnosis":"3 is twice)")));
  EXPECT_EQ(bench.attempt("solve --format jsonl", solved).out, solved);
  const Finished csv = bench.attempt("solve --format csv", input);
  EXPECT_THAT(csv.out, AllOf(HasSubstr(",diagnosis,"), HasSubstr(",\"3 is twice")));
  EXPECT_EQ(csv.err, "");
}

TEST(GradeSource, KeepsTitleFileAndLine) {
  const Workbench bench;
  const std::string file =
      bench.write("week.txt", cat("# Sent in this week\n\nMonday\n------\n// by Ann\n\n",
                                  kSoundGrid, "# about Monday's\n\n", kGridWithTwin, "\n# =1+1\n",
                                  "# sudoku 4x4, easy, score 1.00, id 0f3a\n", kOpenGrid));
  const std::string source = cat(R"("file":")", file, R"(","line":)");
  EXPECT_THAT(split_lines(bench.attempt("grade @week.txt --format jsonl").out),
              ElementsAre(EndsWith(cat(R"("title":"Monday / by Ann",)", source, "7}")),
                          AllOf(Not(HasSubstr("title")), HasSubstr(source + "13,")),
                          HasSubstr(cat(R"("title":"=1+1",)", source, "20,"))));
  EXPECT_THAT(bench.attempt("grade @week.txt").out,
              StartsWith(cat(file, ":7: \"Monday / by Ann\": sudoku 4x4, easy")));
  EXPECT_THAT(bench.attempt("grade @week.txt --format csv").out,
              AllOf(HasSubstr(",title,file,line,"), HasSubstr(cat(",'=1+1,", file, ",20,"))));
  EXPECT_THAT(bench.attempt("solve @week.txt --format jsonl").out, Not(HasSubstr("Monday")));
}

TEST(GradeSource, NeverOverwritesAField) {
  const Workbench bench;
  const std::string record = R"({"kind":"futoshiki","size":2,"givens":[[1,0],[0,0]],"less":[],)"
                             R"("line":"Northern","title":"Two\nlines"})";
  EXPECT_THAT(bench.output("grade --format jsonl", record),
              EndsWith(R"("line":"Northern","title":"Two\nlines"})"
                       "\n"));
  EXPECT_THAT(bench.output("grade", record), StartsWith("stdin:1: \"Two lines\": futoshiki"));
  EXPECT_THAT(bench.output("grade --format jsonl", "puzzle,line\n123434122143432.,\n"),
              Not(HasSubstr("\"line\"")));
}

TEST(GradeSource, TakesNoTitleFromGridsmithsOwnWords) {
  const Workbench bench;
  const std::string input = cat(kGridWithTwin, "\n", kOpenGrid, "\n", kSoundGrid);
  for (const std::string& own :
       {bench.attempt("solve", input).out, bench.output("convert --format text", input),
        bench.output("generate kakuro --size 5 --count 2 --seed 1")}) {
    const Finished graded = bench.attempt("grade --format jsonl", own);
    EXPECT_EQ(graded.err, "");
    EXPECT_THAT(graded.out, AllOf(HasSubstr("\"line\""), Not(HasSubstr("title"))));
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
