// Prints the milliseconds that each of a thousand puzzles takes to generate, for tools/bench.

#include <chrono>
#include <iostream>

#include "kinds/registry.h"
#include "pipeline/candidate.h"
#include "records/record_json.h"

int main(int argc, char** argv) try {
  using namespace gridsmith::internal;
  if (argc != 4) fail("usage: time_each KIND SIZE LEVEL");
  const Request request = {&find_kind(argv[1]), parse_size(argv[2]),
                           gridsmith::parse_level(argv[3])};
  const Plan plan = plan_for(request);
  for (uint64_t index = 0; index < 1000; ++index) {
    const auto begun = std::chrono::steady_clock::now();
    Candidate candidate(plan, 1, index);
    candidate.draft();
    candidate.grade();
    candidate.prove();
    if (candidate.record() == nullptr) fail("the budget of index ", index, " was spent");
    std::string line;
    append_json_line(*candidate.record(), line);
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - begun;
    std::cout << took.count() << "\n";
  }
} catch (const std::exception& error) {
  std::cerr << "time_each: " << error.what() << "\n";
  return 2;
}
