#include <map>
#include <set>

#include "conformance/every_kind.h"
#include "conformance/images.h"
#include "conformance/written_logic.h"
#include "engine/propagator.h"
#include "support/generating.h"
#include "support/reading.h"

namespace gridsmith::internal::testing {
namespace {

TEST_P(EveryKind, TheLadderRisesAndNamesEachTechniqueOnce) {
  std::set<std::string_view> names = {kRefutation.name, kSearch.name};
  Level level = Level::kEasy;
  for (const Technique& technique : kind().ladder) {
    EXPECT_TRUE(names.insert(technique.name).second) << technique.name;
    EXPECT_GE(technique.level, level) << technique.name;
    level = technique.level;
  }
}

TEST_P(EveryKind, TheLevelIsTheOneAskedForAndTheLowestThatFinishes) {
  for (const Request& request : quick_requests()) {
    for (const Record& record : generated(request, request.level == Level::kExtreme ? 1 : 8)) {
      SCOPED_TRACE(clues_json(record.puzzle));
      EXPECT_EQ(record.puzzle->size(), request.size);
      EXPECT_EQ(record.grade->level, request.level);
      Budget budget;
      Propagator propagator(record.puzzle->logic(), budget);
      for (const Level level : {Level::kEasy, Level::kMedium, Level::kHard, Level::kExpert}) {
        EXPECT_EQ(propagator.finishes(level), level >= request.level) << level_name(level);
      }
    }
  }
}

TEST_P(EveryKind, ExplainedStepsLeadToTheSolutionAndAgreeWithTheGrade) {
  for (const Record& sample : samples()) {
    SCOPED_TRACE(clues_json(sample.puzzle));
    Budget budget;
    const Explanation explanation = explain(sample.puzzle->logic(), *sample.solution(), budget);
    EXPECT_EQ(explanation.grade, sample.grade);

    Domains domains = explanation.start;
    std::multiset<int> entered(explanation.entered.begin(), explanation.entered.end());
    std::map<std::string_view, int> uncounted;
    for (const Step& step : explanation.steps) {
      EXPECT_FALSE(step.reason.text.empty() || step.reason.text.ends_with('.')) << step.technique;
      for (const Change& change : step.changes) domains[change.variable] &= ~change.removed;
      entered.insert(step.entered.begin(), step.entered.end());
      ++uncounted[step.technique];
    }
    ASSERT_TRUE(is_solved(domains));
    EXPECT_EQ(solution_of(domains), *sample.solution());
    for (int i = 0; i < std::ssize(domains); ++i) EXPECT_EQ(entered.count(i), 1) << i;
    for (const TechniqueCount& used : sample.grade->techniques) uncounted[used.name] -= used.steps;
    for (const auto& left : uncounted) EXPECT_EQ(left.second, 0) << left.first;
  }
}

TEST_P(EveryKind, RotationsAndReflectionsHaveTheSameGradeAndId) {
  for (const Record& sample : samples()) {
    for (const PuzzlePtr& puzzle : images_of(sample.puzzle)) {
      SCOPED_TRACE(clues_json(sample.puzzle) + "\n" + clues_json(puzzle));
      Record image = {puzzle};
      Budget budget;
      solve_and_grade(image, budget);
      EXPECT_EQ(image.grade, sample.grade);
      EXPECT_EQ(image.id, sample.id);
    }
  }
}

TEST_P(EveryKind, TheGradeIsTheSameWithoutTheKernel) {
  std::vector<Record> puzzles = samples();
  std::ranges::copy(
      generated({&kind(), kind().default_size, Level::kExpert}, is_latin_relative(kind()) ? 3 : 20),
      std::back_inserter(puzzles));
  for (const Record& record : puzzles) {
    Budget budget;
    EXPECT_EQ(grade(WrittenLogic(record.puzzle->logic()), *record.solution(), budget), record.grade)
        << clues_json(record.puzzle);
  }
}

bool is_image_of(const PuzzlePtr& puzzle, const PuzzlePtr& other) {
  const std::vector<PuzzlePtr> images = images_of(other);
  return std::any_of(images.begin(), images.end(), [&](const PuzzlePtr& image) {
    return clues_json(image) == clues_json(puzzle);
  });
}

TEST_P(EveryKind, PuzzlesOneClueApartHaveOtherIds) {
  Random random(1);
  for (const Record& sample : generated({&kind(), kind().default_size, Level::kEasy}, 3)) {
    std::vector<PuzzlePtr> neighbours;
    for (int clue = 0; clue < sample.puzzle->clue_count(); ++clue) {
      neighbours.push_back(sample.puzzle->without_clue(clue));
      neighbours.push_back(sample.puzzle->with_false_clue(*sample.solution(), random));
    }
    std::erase(neighbours, nullptr);
    std::map<std::string, PuzzlePtr> by_id = {{sample.id, sample.puzzle}};
    for (const PuzzlePtr& puzzle : neighbours) {
      const auto [namesake, is_new] = by_id.emplace(puzzle_id(*puzzle), puzzle);
      EXPECT_TRUE(is_new || is_image_of(puzzle, namesake->second)) << clues_json(puzzle) << "\n"
                                                                   << clues_json(namesake->second);
    }
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
