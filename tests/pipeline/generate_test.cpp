#include "pipeline/generate.h"

#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "core/text.h"
#include "kinds/registry.h"
#include "records/record_json.h"
#include "support/environment.h"
#include "support/generating.h"

namespace gridsmith::internal::testing {
namespace {

using ::testing::HasSubstr;

/// `gridsmith generate` with these words, after any settings of the environment.
Finished generate(const std::string& words, std::vector<std::string> command = {}) {
  command.insert(command.begin(), "env");
  command.insert(command.end(), {program_path(), "generate", "--format", "jsonl"});
  std::istringstream in(words);
  for (std::string word; in >> word;) command.push_back(word);
  return run(command);
}

size_t distinct_puzzles(const std::string& lines) {
  std::set<std::string> ids;
  for (const std::string& line : split_lines(lines)) {
    ids.insert(puzzle_id(*parse_json_record(line).puzzle));
  }
  return ids.size();
}

TEST(Generate, TheSeedDecidesEveryByteOnAnyThreadsAndProcessor) {
  std::vector<std::string> jobs = {
      "futoshiki --size 4 --level easy --count 1500", "futoshiki --size 9 --level hard --count 5",
      "sudoku --minimal --count 50", "sudoku --size 12 --level medium --count 2"};
  for (const Kind* kind : all_kinds()) jobs.push_back(cat(kind->name, " --size 6 --count 6"));
  for (const std::string& job : jobs) {
    SCOPED_TRACE(job);
    const Finished first = generate(job + " --seed 5 --threads 1");
    ASSERT_EQ(first.status, 0) << first.err;
    EXPECT_EQ(first.err, "");
    EXPECT_TRUE(generate(job + " --seed 5 --threads 2").out == first.out);
    for (const char* narrower : {"GRIDSMITH_PORTABLE=1", "GRIDSMITH_VECTOR_BITS=256"})
      EXPECT_TRUE(generate(job + " --seed 5 --threads 1", {narrower}).out == first.out) << narrower;
  }
}

TEST(Generate, ALongerJobBeginsWithAShorterOneAndAnotherSeedDiffers) {
  const std::string shorter = generate("futoshiki --count 5 --seed 1").out;
  EXPECT_THAT(generate("futoshiki --count 50 --seed 1").out, ::testing::StartsWith(shorter));
  EXPECT_EQ(distinct_puzzles(shorter + generate("futoshiki --count 5 --seed 2").out), 10);
}

std::set<std::string> answers_of(const std::string& words) {
  std::set<std::string> answers;
  for (const std::string& line : split_lines(generate(words).out)) {
    for (const Field& field : parse_json_record(line).claimed) {
      if (field.name == "solution") answers.insert(field.json);
    }
  }
  return answers;
}

TEST(Generate, EachRequestHasAnswersOfItsOwn) {
  for (const char* kind : {"sudoku", "futoshiki --size 7"}) {
    std::set<std::string> answers;
    for (const char* more : {"--level easy", "--level medium", "--level hard", "--minimal",
                             "--level easy --min-score 0"}) {
      answers.merge(answers_of(cat(kind, " --count 20 --seed 1 ", more)));
    }
    EXPECT_EQ(answers.size(), 100) << kind;
  }
}

TEST(Generate, RequestsThatMeanTheSameGiveTheSamePuzzles) {
  for (const auto& [one, other] :
       {std::pair{"sudoku", "SUDOKU --size 9x9 --symmetry Half --effort 2"},
        {"sudoku --require x-wing", "sudoku --require X_Wing --level hard"},
        {"futoshiki --signs-only", "futoshiki --max-givens 00"}}) {
    const std::string made = generate(cat(one, " --seed 1")).out;
    EXPECT_THAT(made, HasSubstr(R"("seed":1,"index":0,"generator":2})"));
    EXPECT_EQ(generate(cat(other, " --seed 1")).out, made);
  }
}

TEST(Generate, GoesOnPastIndexesThatSpendTheirBudget) {
  Kind kind = find_kind("futoshiki");
  kind.drafter = [](const Request& request) -> Drafter {
    return [real = find_kind("futoshiki").drafter(request)](Random& random, Budget& budget) {
      if (random.chance(0.4)) budget.spend(Budget::kStandard);
      return real(random, budget);
    };
  };
  int unlucky_starts = 0;
  for (uint64_t seed = 0; seed < 10; ++seed) {
    std::array<std::vector<uint64_t>, 2> indexes;
    for (const int threads : {1, 2}) {
      run_job({plan_for({&kind, {4, 4}, Level::kEasy}), seed, 3}, {threads},
              [&](const Record& record) { indexes[threads - 1].push_back(record.origin->index); });
    }
    ASSERT_EQ(indexes[0].size(), 3);
    EXPECT_EQ(indexes[0], indexes[1]);
    unlucky_starts += indexes[0].front() > 0 ? 1 : 0;
  }
  EXPECT_GT(unlucky_starts, 0);
}

TEST(Generate, FinishesJobsWhoseIndexesOftenFail) {
  for (const char* job : {"kakuro --size 5 --level extreme --seed 8 --count 20",
                          "sudoku --size 12 --level extreme --seed 19"}) {
    const Finished made = generate(job);
    EXPECT_EQ(made.status, 0) << made.err;
  }
}

TEST(Generate, RefusesAtOnceWhatIsKnownNotToExist) {
  const std::map<std::string, std::string> causes = {
      {"sudoku --size 4 --level medium", "no medium 4x4 Sudoku is known"},
      {"sudoku --size 8 --level extreme", "no extreme 8x8 Sudoku is known"},
      {"hashi --size 6x5 --level extreme", "no extreme 6x5 Hashi is known"},
      {"tilepaint --size 5 --level extreme", "no extreme 5x5 Tile Paint is known"},
      {"futoshiki --require search", "no extreme 5x5 Futoshiki is known"},
      {"futoshiki --require swordfish", "no grid smaller than 6x6 needs swordfish"},
      {"kakuro --level easy --require sum-digits", "first used at level medium"},
      {"hashi --max-score -1", "no puzzle has a score below 0"}};
  for (const auto& [words, cause] : causes) {
    const Finished refused = generate(words);
    EXPECT_EQ(refused.status, 1) << words;
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
  EXPECT_EQ(
      plan_for(
          {.kind = &find_kind("sudoku"), .size = {8, 8}, .level = Level::kExtreme, .effort = 2})
          .obstacle,
      "");
}

TEST(Generate, CanRequireEveryTechniqueThatIsNotRare) {
  const std::set<std::string_view> rare = {"naked-quad", "hidden-quad", "jellyfish"};
  for (const Kind* kind : all_kinds()) {
    for (const Technique& technique : kind->ladder) {
      if (rare.contains(technique.name) || !own_techniques(*kind).contains(technique.name))
        continue;
      const int side = std::max(kind->default_size.rows, technique.least_side);
      const Finished made =
          generate(cat(kind->name, " --seed 1 --size ", side, " --require ", technique.name));
      EXPECT_THAT(made.out, HasSubstr(cat('"', technique.name, "\":"))) << made.err;
    }
  }
}

TEST(Generate, ReportsTheSeedThatItDraws) {
  const Finished drawn = generate("futoshiki --count 3");
  ASSERT_THAT(drawn.err, ::testing::MatchesRegex(".*seed [0-9]+\n"));
  const std::string seed = drawn.err.substr(drawn.err.rfind(' '));
  EXPECT_EQ(generate("futoshiki --count 3 --seed" + seed).out, drawn.out);
}

TEST(Generate, ShardsPartitionAJob) {
  for (const int count : {2, 20}) {
    const std::string job = cat("futoshiki --size 6 --seed 1 --count ", count);
    std::string parts;
    for (int shard = 1; shard <= 3; ++shard) {
      const Finished part = generate(cat(job, " --shard ", shard, "/3"));
      EXPECT_EQ(part.status, 0) << part.err;
      parts += part.out;
    }
    EXPECT_EQ(distinct_puzzles(parts), count);
    EXPECT_THAT(split_lines(parts),
                ::testing::UnorderedElementsAreArray(split_lines(generate(job).out)));
  }
}

TEST(Generate, DropsDuplicatesAndSaysWhenPuzzlesRunOut) {
  const Finished all = generate("sudoku --size 4 --level easy --count 100000 --seed 1");
  const size_t made = split_lines(all.out).size();
  EXPECT_EQ(all.status, 1);
  EXPECT_GT(made, 10);
  EXPECT_EQ(distinct_puzzles(all.out), made);
  EXPECT_THAT(all.err, HasSubstr(cat("made ", made, " of 100000: distinct puzzles ran out")));
}

TEST(Generate, GivesUpOnALevelThatCannotBeMetAndKeepsAnEarlierFile) {
  const Scratch scratch;
  const std::string path = scratch.write("puzzles", "earlier");
  const Finished none = generate("sudoku --size 4 --min-score 90 --effort 0.001 -o " + path);
  EXPECT_EQ(none.status, 1);
  EXPECT_THAT(none.err, HasSubstr("made 0 of 1: the search budget was spent"));
  EXPECT_EQ(read_file(path), "earlier");
}

TEST(Generate, RefusesBadRequestsWithTheirCause) {
  const std::map<std::string, std::string> causes = {
      {"chess", "futoshiki"},
      {"sudoku --level fiendish", "fiendish"},
      {"sudoku --signs-only", "sudoku has no option 'signs-only'"},
      {"sudoku --require guessing", "x-wing"},
      {"sudoku --require x-wing --level easy", "no easy puzzle needs it"},
      {"sudoku --min-score 5 --max-score 4", "the score range is empty"},
      {"sudoku --count 0", "--count"},
      {"sudoku --shard 1/2", "--shard needs --seed"},
      {"sudoku --shard 3/2 --seed 1", "is not a shard"}};
  for (const auto& [words, cause] : causes) {
    const Finished refused = generate(words);
    EXPECT_EQ(refused.status, 2) << words;
    EXPECT_EQ(refused.out, "");
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
}

TEST(Generate, AClosedPipeEndsItQuietlyAndAFullDeviceIsAnError) {
  const std::string endless = "\"$0\" generate futoshiki --size 7 --seed 1 --count 1000000000";
  const Finished piped = run({"sh", "-c", endless + " | head -n 1", program_path()});
  EXPECT_THAT(piped.out, HasSubstr("futoshiki 7x7"));
  EXPECT_EQ(piped.err, "");
  for (const char* sink : {" > /dev/full", " -o /dev/full"}) {
    const Finished full = run({"sh", "-c", endless + sink, program_path()});
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.err, HasSubstr("cannot write"));
  }
}

/// Checks the help of `command` and of all commands under it, and returns how many there are.
int expect_examples(const std::vector<std::string>& command) {
  std::vector<std::string> arguments = command;
  arguments.emplace_back("--help");
  const Finished help = run_gridsmith(arguments);
  EXPECT_EQ(help.status, 0);
  if (!command.empty()) {
    EXPECT_THAT(help.out, ::testing::ContainsRegex("Examples?:\n.*gridsmith " + command.front()));
  }
  int commands = 1;
  bool listing = false;
  for (const std::string& line : split_lines(help.out)) {
    if (!line.starts_with("  ")) listing = line == "Subcommands:";
    if (!listing || !line.starts_with("  ") || line.starts_with("   ")) continue;
    arguments.back() = line.substr(2, line.find(' ', 2) - 2);
    commands += expect_examples(arguments);
  }
  return commands;
}

TEST(Help, OfEveryCommandHasExamples) { EXPECT_GE(expect_examples({}), 15); }

}  // namespace
}  // namespace gridsmith::internal::testing
