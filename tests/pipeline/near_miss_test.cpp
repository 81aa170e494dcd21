#include "pipeline/near_miss.h"

#include <gmock/gmock.h>

#include "kinds/registry.h"
#include "pipeline/generate.h"
#include "proof/proof.h"
#include "puzzle/puzzle.h"
#include "records/record_json.h"
#include "support/environment.h"

namespace gridsmith::internal::testing {
namespace {

using ::testing::Contains;

std::vector<Record> near_misses(const Kind& kind, int wanted, int threads = 1) {
  const Request request{
      .kind = &kind, .size = kind.default_size, .level = Level::kMedium, .solutions = wanted};
  std::vector<Record> records;
  run_job({plan_for(request), 5, 3}, {threads},
          [&](const Record& record) { records.push_back(record); });
  EXPECT_EQ(records.size(), 3) << kind.name;
  return records;
}

std::string near_miss_lines(const std::vector<Record>& records) {
  std::string lines;
  for (const Record& record : records) append_json_line(record, lines);
  return lines;
}

/// The ids of the puzzle, and of all that lack one of its clues.
std::vector<std::string> ids_within_one_clue(const Puzzle& puzzle) {
  std::vector<std::string> ids = {puzzle_id(puzzle)};
  for (int clue = 0; clue < puzzle.clue_count(); ++clue) {
    ids.push_back(puzzle_id(*puzzle.without_clue(clue)));
  }
  return ids;
}

bool differ_in_one_clue(const Puzzle& puzzle, const Puzzle& parent) {
  if (puzzle.kind().name != "calcudoku") {
    const std::vector<std::string> ids = ids_within_one_clue(puzzle);
    return std::ranges::find_first_of(ids, ids_within_one_clue(parent)) != ids.end();
  }
  // Its false clue is a target, which cannot be hidden.
  const std::vector<std::string> own = puzzle.worded_rules().demands.value();
  const std::vector<std::string> old = parent.worded_rules().demands.value();
  const auto is_new = [&](const std::string& rule) { return std::ranges::count(old, rule) == 0; };
  return own.size() == old.size() && std::ranges::count_if(own, is_new) == 1;
}

/// The parent, after checking that it is proper, medium, and what the field says it is.
PuzzlePtr proper_parent(const Record& miss) {
  EXPECT_FALSE(miss.grade);
  EXPECT_EQ(miss.id, puzzle_id(*miss.puzzle));
  Record parent = parse_json_record(miss.extra.at(0).json);
  Budget budget;
  solve_and_grade(parent, budget);
  EXPECT_EQ(parent.grade.value().level, Level::kMedium);
  parent.solutions.reset();
  EXPECT_EQ(near_miss_lines({parent}), miss.extra.at(0).json + "\n");
  return parent.puzzle;
}

TEST(NearMiss, WithNoSolutionHasOneFalseClueThatDoesNotShow) {
  for (const Kind* kind : all_kinds()) {
    for (const Record& miss : near_misses(*kind, 0)) {
      SCOPED_TRACE(near_miss_lines({miss}));
      EXPECT_THAT(miss.solutions.value(), ::testing::IsEmpty());
      EXPECT_TRUE(differ_in_one_clue(*miss.puzzle, *proper_parent(miss)));
      Budget budget;
      EXPECT_GE(waves_survived(miss.puzzle->logic(), budget), 3);
      EXPECT_FALSE(sums_clash(miss.puzzle->rules(), budget));
    }
  }
}

TEST(NearMiss, WithSeveralSolutionsLacksOneClueAndHasTwoWitnesses) {
  for (const Kind* kind : all_kinds()) {
    for (const Record& miss : near_misses(*kind, 2)) {
      SCOPED_TRACE(near_miss_lines({miss}));
      EXPECT_THAT(ids_within_one_clue(*proper_parent(miss)), Contains(miss.id));
      const Solutions& witnesses = miss.solutions.value();
      EXPECT_NE(witnesses.at(0), witnesses.at(1));
      for (const Solution& witness : witnesses) {
        EXPECT_EQ(first_broken_rule(miss.puzzle->rules(), witness), std::nullopt);
      }
    }
  }
}

TEST(NearMiss, HasAParentWithTheSymmetryAskedFor) {
  for (const int wanted : {0, 2}) {
    const Request request = {
        .kind = &find_kind("sudoku"), .size = {6, 6}, .level = Level::kEasy, .solutions = wanted};
    const Outcome outcome = run_job({plan_for(request), 1039, 1000}, {}, [](const Record& miss) {
      const Domains start = parse_json_record(miss.extra.at(0).json).puzzle->logic().start();
      EXPECT_TRUE(std::equal(start.begin(), start.end(), start.rbegin(), [](Mask a, Mask b) {
        return is_single(a) == is_single(b);
      })) << miss.extra[0].json;
    });
    EXPECT_EQ(outcome.progress.delivered, 1000);
  }
}

TEST(NearMiss, DoesNotDependOnTheThreadCount) {
  const Kind& kind = find_kind("futoshiki");
  for (const int wanted : {0, 2}) {
    EXPECT_EQ(near_miss_lines(near_misses(kind, wanted, 1)),
              near_miss_lines(near_misses(kind, wanted, 3)));
  }
}

TEST(NearMiss, SatisfiesTheOracle) {
  SKIP_WITHOUT_SHARED();
  std::string lines;
  for (const Kind* kind : all_kinds()) {
    for (const std::string solutions : {"0", "several"}) {
      const Finished made = run_gridsmith({"generate", std::string(kind->name), "--solutions",
                                           solutions, "--seed", "2", "--format", "jsonl"});
      EXPECT_THAT(made.out,
                  ::testing::HasSubstr(solutions == "0" ? "\"solutions\":0" : "\"solutions\":2"));
      lines += made.out;
    }
  }
  const Finished oracle = run_oracle(lines);
  EXPECT_EQ(oracle.status, 0) << oracle.out << oracle.err;
}

TEST(NearMiss, SeesCyclesTotalsAndParity) {
  Rules signs{4, 1, 9, {Less{0, 1}, Less{2, 3}, Less{1, 2}}};
  EXPECT_FALSE(has_sign_cycle(signs));
  signs.list.emplace_back(Less{3, 0});
  EXPECT_TRUE(has_sign_cycle(signs));

  const auto clash = [](const std::vector<std::array<int, 3>>& pairs_and_totals) {
    Rules rules{4, 0, 9};
    for (const auto& [first, second, total] : pairs_and_totals) {
      rules.list.emplace_back(Sum{{first, second}, {1, 1}, total});
    }
    Budget budget;
    return sums_clash(rules, budget);
  };
  EXPECT_FALSE(clash({{0, 1, 3}, {2, 3, 7}, {0, 2, 4}, {1, 3, 6}}));
  EXPECT_TRUE(clash({{0, 1, 3}, {2, 3, 7}, {0, 2, 4}, {1, 3, 8}}));
  EXPECT_FALSE(clash({{0, 1, 2}, {1, 2, 2}, {0, 2, 4}}));
  EXPECT_TRUE(clash({{0, 1, 2}, {1, 2, 2}, {0, 2, 3}}));
}

TEST(NearMiss, CountsTheWavesBeforeAContradiction) {
  const auto waves = [](const std::string& first_row) {
    const Record record = parse_json_record(R"({"kind":"futoshiki","size":3,"less":[],"givens":[)" +
                                            first_row + ",[0,0,0],[0,0,0]]}");
    Budget budget;
    return waves_survived(record.puzzle->logic(), budget);
  };
  EXPECT_EQ(waves("[2,2,0]"), 0);
  EXPECT_EQ(waves("[2,1,0]"), kNoWaveLimit);
}

}  // namespace
}  // namespace gridsmith::internal::testing
