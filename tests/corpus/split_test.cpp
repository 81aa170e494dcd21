#include <map>
#include <set>

#include <gmock/gmock.h>

#include "records/record_json.h"
#include "support/workbench.h"

namespace gridsmith::internal::testing {
namespace {

/// How many classes of answers are in more than one part. A near miss has its parent's.
int leaking_classes(const std::string& lines) {
  std::map<uint64_t, std::set<std::string>> parts;
  for (const std::string& line : split_lines(lines)) {
    const Record record = parse_json_record(line);
    const auto parent = std::ranges::find(record.extra, "parent", &Field::name);
    const PuzzlePtr puzzle =
        parent == record.extra.end() ? record.puzzle : parse_json_record(parent->json).puzzle;
    Budget budget;
    parts[puzzle->answer_class(solve(*puzzle, budget).at(0))].insert(record.extra.back().json);
  }
  return static_cast<int>(
      std::ranges::count_if(parts, [](const auto& part) { return part.second.size() > 1; }));
}

TEST(Split, ByAnswerKeepsEquivalentAnswersTogetherAndTheDefaultWarnsOfLeaks) {
  const Workbench bench;
  const std::string job = "generate futoshiki --size 5 --seed 1 --corpus @a.db --count 200 ";
  for (const char* more : {"--level easy", "--level medium", "--solutions 0"})
    bench.output(job + more);
  const std::string exporting = "corpus export @a.db --format jsonl --split 50,25,25";
  const Finished by_id = bench.attempt(exporting);
  EXPECT_EQ(by_id.status, 0);
  EXPECT_GT(leaking_classes(by_id.out), 50);
  EXPECT_THAT(by_id.err, HasSubstr("the split leaks"));
  EXPECT_THAT(bench.attempt(exporting + " --part test").err, HasSubstr("the split leaks"));

  const Finished by_answer = bench.attempt(exporting + " --split-by answer");
  EXPECT_EQ(split_lines(by_answer.out).size(), 600);
  EXPECT_EQ(leaking_classes(by_answer.out), 0);
  Words tests = split_lines(by_answer.out);
  std::erase_if(tests,
                [](const std::string& line) { return !line.ends_with(R"("split":"test"})"); });
  EXPECT_NEAR(tests.size(), 150, 60);
  EXPECT_EQ(split_lines(bench.output(exporting + " --split-by answer --part test")), tests);
}

TEST(Split, SaysWhenThereAreTooFewClassesAndIsSilentOtherwise) {
  const Workbench bench;
  bench.output("generate sudoku --size 4 --count 50 --seed 1 --corpus @a.db");
  bench.output("generate sudoku --level easy --count 50 --seed 1 --corpus @a.db");
  const std::string exporting = "corpus export @a.db --format jsonl --split 80,10,10 ";
  EXPECT_THAT(
      bench.attempt(exporting + "--split-by answer").err,
      HasSubstr(
          "too few classes of answers for these shares: the 50 records of sudoku 4x4 have only 2"));
  EXPECT_EQ(bench.attempt(exporting + "--size 9 --split-by answer").err, "");
  EXPECT_EQ(bench.attempt(exporting + "--size 9").err, "");
}

TEST(Split, ByIdGivesThePartsOfRelease1) {
  const Workbench bench;
  bench.write("a.db", read_file(project_path("tests/corpus/format-1.db")));
  std::string parts;
  for (const std::string& line : split_lines(bench.exported("a.db", "--split 40,30,30"))) {
    parts += parse_json_record(line).extra.back().json.substr(1, 2) + " ";
  }
  EXPECT_EQ(parts, "va va va tr te tr tr te va te tr te te tr te ");
}

TEST(PerLevel, SamplesEachKind) {
  const Workbench bench;
  for (const char* level : {"easy", "medium"}) {
    bench.output(cat("generate futoshiki --count 40 --seed 1 --corpus @a.db --level ", level));
    bench.output(cat("generate hashi --size 7 --count 3 --seed 1 --corpus @a.db --level ", level));
  }
  const Words sample = split_lines(bench.exported("a.db", "--per-level 3"));
  EXPECT_EQ(sample.size(), 12);
  EXPECT_THAT(sample, ::testing::Contains(HasSubstr("hashi")).Times(6));
  EXPECT_EQ(split_lines(bench.exported("a.db", "--per-level 2 --level easy")).size(), 4);
  EXPECT_THAT(bench.attempt("corpus export @a.db --per-level 4").err,
              HasSubstr("only 3 of the 4 easy hashi records"));
}

}  // namespace
}  // namespace gridsmith::internal::testing
