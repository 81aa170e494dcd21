#include "algebra/groebner.h"

#include <sstream>

#include "algebra/process.h"
#include "core/text.h"
#include "engine/propagator.h"
#include "exports/export.h"
#include "puzzle/puzzle.h"

namespace gridsmith::internal {
namespace {

ProcessResult run_singular(const std::string& program, double seconds, const Budget& budget) {
  ProcessResult run = run_process(
      {"Singular", "--quiet", "--no-tty", "--no-rc", "--no-stdlib", "--no-warn", "--no-shell"},
      program + "quit;\n", seconds, budget);
  if (run.end == ProcessResult::End::kNotStarted) {
    fail("the groebner engine needs the program Singular on the PATH; on Debian or Ubuntu: ",
         "apt-get install singular-ui singular-modules");
  }
  return run;
}

/// All empty if the deductions meet a contradiction, which makes the basis {1}.
Domains after_deductions(const Logic& logic, Budget& budget) {
  Domains open = logic.start();
  if (!Propagator(logic, budget).settle(open, Level::kEasy)) open.assign(open.size(), 0);
  return open;
}

/// Reads numbers that commas divide, and holds them to the rules.
Solution read_point(std::istream& numbers, const Rules& rules) {
  Solution solution(rules.variables);
  for (uint8_t& value : solution) {
    int number = 0;
    if (!(numbers >> number) || number < rules.lowest || number > rules.highest) {
      fail("Singular gave a solution that cannot be read");
    }
    value = number - rules.lowest;
    numbers.ignore();
  }
  if (const auto broken = first_broken_rule(rules, solution)) {
    fail("Singular gave a wrong solution: ", rules.demands->at(*broken));
  }
  return solution;
}

/// Singular carries on after an error, so any line that was not asked for voids the answer.
Solutions read_points(const std::string& output, const Rules& rules) {
  Solutions solutions;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    if (line == cat("solutions: ", solutions.size())) return solutions;
    std::istringstream words(line);
    std::string label;
    if (!(words >> label)) continue;
    if (label != "solution:") fail("Singular failed: ", trimmed(line));
    solutions.push_back(read_point(words, rules));
  }
  fail("Singular ended without an answer; it may have run out of memory");
}

}  // namespace

void require_singular() { run_singular("", GroebnerOptions().seconds, Budget()); }

GroebnerResult solve_by_groebner(const Puzzle& puzzle, const GroebnerOptions& options,
                                 Budget& budget) {
  const Rules rules = puzzle.worded_rules();
  const Domains open =
      options.presolve ? after_deductions(puzzle.logic(), budget) : given_domains(rules);
  const ProcessResult run = run_singular(singular_program(rules, open), options.seconds, budget);

  GroebnerResult result;
  result.variables = static_cast<int>(std::count_if(open.begin(), open.end(), has_several));
  result.cpu_seconds = run.cpu_seconds;
  if (run.end != ProcessResult::End::kTimedOut) result.solutions = read_points(run.output, rules);
  return result;
}

}  // namespace gridsmith::internal
