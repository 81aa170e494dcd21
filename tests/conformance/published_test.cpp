#include <cmath>
#include <map>
#include <numeric>

#include <rapidjson/document.h>

#include "proof/proof.h"
#include "puzzle/puzzle.h"
#include "records/record_json.h"
#include "support/environment.h"

namespace gridsmith::internal::testing {
namespace {

struct Published {
  rapidjson::Document json;
  Record record;

  const Json& label(const char* name) const { return json["label"][name]; }
};

/// Every `stride`th puzzle of a file, solved and graded.
std::vector<Published> graded_file(const std::string& name, size_t stride = 1) {
  const auto lines = split_lines(read_file(shared_path("data/" + name + ".jsonl")));
  std::vector<Published> puzzles;
  for (size_t i = 0; i < lines.size(); i += stride) {
    Published& next = puzzles.emplace_back();
    next.json.Parse(lines[i].c_str());
    next.record = parse_json_record(lines[i]);
    Budget budget;
    solve_and_grade(next.record, budget);
  }
  EXPECT_FALSE(puzzles.empty()) << name;
  return puzzles;
}

void expect_solved_right(const Published& published) {
  const Puzzle& puzzle = *published.record.puzzle;
  const Solutions& found = *published.record.solutions;
  const Json* count = json::find(published.json, "solutions");
  ASSERT_EQ(found.size(), count != nullptr ? count->GetUint() : 1);
  for (const Solution& solution : found) {
    EXPECT_EQ(first_broken_rule(puzzle.rules(), solution), std::nullopt);
  }
  Budget budget;
  const Solutions proved = prove(puzzle.rules(), budget);
  EXPECT_EQ(proved.size(), found.size());
  if (found.size() != 1) return;
  EXPECT_EQ(proved, found);
  EXPECT_TRUE(published.record.grade.has_value());
  if (const Json* stated = json::find(published.json, "solution")) {
    EXPECT_EQ(puzzle.read_solution(*stated), found.front());
  }
}

TEST(Published, PuzzlesSolveRightByBothEnginesAndGrade) {
  SKIP_WITHOUT_SHARED();
  const std::map<std::string, int> strides = {
      {"cases", 1},           {"futoshiki_janko", 1},    {"futoshiki_press", 1},
      {"sudoku_17clue", 5},   {"sudoku_hardest1106", 5}, {"sudoku_human", 1},
      {"sudoku_janko", 1},    {"sudoku_se", 5},          {"sudoku_top1465", 5},
      {"calcudoku_janko", 1}, {"killer_janko", 1},       {"skyscrapers_janko", 1},
      {"jigsaw_janko", 1},    {"diagonal_janko", 1}};
  for (const auto& [name, stride] : strides) {
    int line = 1;
    for (const Published& published : graded_file(name, stride)) {
      SCOPED_TRACE(name + ":" + std::to_string(line));
      expect_solved_right(published);
      line += stride;
    }
  }
}

double mean_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

TEST(Published, TheScoreRisesWithTheRankOfAFutoshiki) {
  SKIP_WITHOUT_SHARED();
  std::map<int, std::map<int, std::vector<double>>> by_side_and_rank;
  for (const Published& published : graded_file("futoshiki_janko")) {
    if (!published.json.HasMember("label") || published.label("series") != "9037") continue;
    by_side_and_rank[published.record.puzzle->size().rows]
                    [published.label("inferred_rank").GetInt()]
                        .push_back(published.record.grade->score);
  }
  ASSERT_FALSE(by_side_and_rank.empty());
  for (const auto& [side, by_rank] : by_side_and_rank) {
    double easier = 0;
    for (const auto& [rank, scores] : by_rank) {
      EXPECT_GT(mean_of(scores), easier) << "side " << side << ", rank " << rank;
      easier = mean_of(scores);
    }
  }
}

/// Ties share their mean rank, and the ranks add up to 0.
std::vector<double> centred_ranks(const std::vector<double>& values) {
  std::vector<double> sorted = values;
  std::sort(sorted.begin(), sorted.end());
  std::vector<double> ranks;
  for (const double value : values) {
    const auto [first, end] = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - end)));
  }
  return ranks;
}

double spearman_with_score(const std::string& file, const char* label) {
  std::vector<double> scores;
  std::vector<double> labels;
  for (const Published& published : graded_file(file)) {
    scores.push_back(published.record.grade->score);
    labels.push_back(published.label(label).GetDouble());
  }
  const auto dot = [](const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  };
  const std::vector<double> x = centred_ranks(scores);
  const std::vector<double> y = centred_ranks(labels);
  return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

TEST(Published, TheScoreFollowsPlayersTimesAndSudokuExplainer) {
  SKIP_WITHOUT_SHARED();
  EXPECT_GE(spearman_with_score("sudoku_human", "mean_seconds"), 0.68);
  EXPECT_GE(spearman_with_score("sudoku_se", "se"), 0.95);
}

// In this series and size, the rank tells how many sums have several combinations.
TEST(Published, TheScoreRisesWithTheCombinationsOfAKakuro) {
  SKIP_WITHOUT_SHARED();
  std::map<int, std::vector<double>> by_rank;
  for (const Published& published : graded_file("kakuro_janko")) {
    if (!published.json.HasMember("label") || published.label("series") != "5482") continue;
    by_rank[published.label("inferred_rank").GetInt()].push_back(published.record.grade->score);
  }
  EXPECT_GT(mean_of(by_rank.at(4)), mean_of(by_rank.at(3)) + 1);
}

}  // namespace
}  // namespace gridsmith::internal::testing
