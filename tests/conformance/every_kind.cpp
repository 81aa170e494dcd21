#include "conformance/every_kind.h"

#include <map>

#include "kinds/registry.h"
#include "support/generating.h"

namespace gridsmith::internal::testing {
namespace {

constexpr int kSamplesOfEachLevel = 3;

std::vector<std::string_view> kind_names() {
  std::vector<std::string_view> names;
  for (const Kind* kind : all_kinds()) names.push_back(kind->name);
  return names;
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(Conformance, EveryKind, ::testing::ValuesIn(kind_names()),
                         [](const auto& test) { return std::string(test.param); });

const Kind& EveryKind::kind() { return find_kind(GetParam()); }

std::vector<Request> EveryKind::quick_requests() {
  // From easy up. Sides differ where they may, so that a mix-up of rows and columns shows.
  const std::map<std::string_view, std::vector<Size>> sizes = {
      {"futoshiki", {{4, 4}, {5, 5}, {6, 6}, {5, 5}}},
      {"sudoku", {{4, 4}, {6, 6}, {6, 6}, {6, 6}}},
      {"calcudoku", {{4, 4}, {5, 5}, {5, 5}, {5, 5}}},
      {"killer", {{4, 4}, {6, 6}, {6, 6}, {6, 6}}},
      {"skyscrapers", {{4, 4}, {5, 5}, {5, 5}, {5, 5}}},
      {"jigsaw", {{5, 5}, {6, 6}, {6, 6}, {6, 6}}},
      {"diagonal", {{6, 6}, {6, 6}, {6, 6}, {6, 6}}},
      {"kakuro", {{5, 6}, {6, 5}, {5, 5}, {5, 5}, {5, 5}}},
      {"hashi", {{5, 6}, {7, 8}, {8, 7}, {7, 8}, {7, 8}}},
      {"tilepaint", {{5, 6}, {6, 7}, {7, 6}, {6, 7}, {6, 7}}}};
  std::vector<Request> requests;
  for (const Size size : sizes.at(GetParam())) {
    requests.push_back({.kind = &kind(), .size = size, .level = kLevels[requests.size()]});
  }
  return requests;
}

std::vector<Record> EveryKind::samples() {
  std::vector<Record> records;
  for (const Request& request : quick_requests()) {
    const int count = request.level == Level::kExtreme ? 1 : kSamplesOfEachLevel;
    for (const Record& record : generated(request, count)) records.push_back(record);
  }
  return records;
}

std::vector<PuzzlePtr> EveryKind::variants(const Record& sample) {
  Random random(sample.origin->index);
  std::vector<PuzzlePtr> puzzles = {sample.puzzle};
  PuzzlePtr fewer = sample.puzzle;
  Budget budget;
  for (int gone = 1; gone <= 3 || solve(*fewer, budget).size() == 1; ++gone) {
    if (fewer->clue_count() == 0) break;
    fewer = fewer->without_clue(random.below(fewer->clue_count()));
    if (gone == 1) puzzles.push_back(fewer);
  }
  puzzles.push_back(fewer);
  for (const PuzzlePtr& base : {sample.puzzle, fewer}) {
    if (auto wrong = base->with_false_clue(*sample.solution(), random)) puzzles.push_back(wrong);
  }
  return puzzles;
}

}  // namespace gridsmith::internal::testing
