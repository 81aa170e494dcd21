#include "support/generating.h"

#include "core/text.h"
#include "kinds/registry.h"
#include "pipeline/generate.h"
#include "proof/proof.h"
#include "records/record_json.h"

namespace gridsmith::internal::testing {

std::vector<Record> generated(const Request& request, int count) {
  std::vector<Record> records;
  const Outcome outcome = run_job({plan_for(request), 1, count}, {1},
                                  [&](const Record& record) { records.push_back(record); });
  if (!outcome.shortfall.empty()) fail(outcome.shortfall);
  return records;
}

int largest_side(std::string_view kind, int side) {
  const bool ends_at_nine = kind != "diagonal" && is_latin_relative(find_kind(kind));
  return ends_at_nine ? std::min(side, 9) : side;
}

bool is_latin_relative(const Kind& kind) {
  constexpr std::array kRelatives = {"calcudoku", "killer", "skyscrapers", "jigsaw", "diagonal"};
  return std::ranges::count(kRelatives, kind.name) > 0;
}

std::set<std::string_view> own_techniques(const Kind& kind) {
  std::set<std::string_view> names;
  for (const Technique& technique : kind.ladder) names.insert(technique.name);
  if (!is_latin_relative(kind)) return names;
  for (const Technique& shared : find_kind("sudoku").ladder) names.erase(shared.name);
  return names;
}

std::string json_lines(const std::vector<Record>& records) {
  std::string lines;
  for (const Record& record : records) append_json_line(record, lines);
  return lines;
}

int count_solutions(const Puzzle& puzzle) {
  Budget budget;
  return static_cast<int>(prove(puzzle.rules(), budget).size());
}

bool needs(const Grade& grade, std::string_view technique) {
  return std::any_of(grade.techniques.begin(), grade.techniques.end(),
                     [&](const TechniqueCount& used) { return used.name == technique; });
}

}  // namespace gridsmith::internal::testing
