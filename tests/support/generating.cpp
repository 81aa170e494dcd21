#include "support/generating.h"

#include "core/text.h"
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
