#include "exports/export.h"

#include <map>
#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "core/text.h"
#include "kinds/registry.h"
#include "records/record_json.h"
#include "support/environment.h"
#include "support/small_puzzles.h"

namespace gridsmith::internal::testing {
namespace {

using ::testing::HasSubstr;

const std::vector<PuzzlePtr>& exported_puzzles() {
  static const std::vector<PuzzlePtr> puzzles = [] {
    std::vector<PuzzlePtr> all;
    for (const Kind* kind : all_kinds()) {
      for (const PuzzlePtr& puzzle : small_puzzles(*kind)) all.push_back(puzzle);
    }
    for (const std::string& line : std::vector<std::string>{
             kRingOfIslands, R"({"kind":"hashi","rows":3,"cols":3,"islands":[[0,0,1],[2,2,1]]})",
             cat(R"({"kind":"hashi","rows":5,"cols":5,"islands":)",
                 R"([[0,0,2],[0,2,null],[2,0,null],[2,4,1],[4,0,2],[4,2,null]]})"),
             R"({"kind":"futoshiki","size":3,"givens":[[1,1,0],[0,0,0],[0,0,0]],"less":[]})",
             cat(R"({"kind":"futoshiki","size":3,"givens":[[0,0,0],[0,0,0],[0,0,0]],)",
                 R"("less":[[0,0,0,1]]})")}) {
      all.push_back(parse_json_record(line).puzzle);
    }
    return all;
  }();
  return puzzles;
}

/// The lists of numbers on the lines that start with `label`, as sorted solutions.
Solutions printed_solutions(const std::string& output, const std::string& label,
                            const Rules& rules) {
  Solutions solutions;
  for (const std::string& line : split_lines(output)) {
    if (!line.starts_with(label)) continue;
    std::istringstream numbers(line.substr(label.size()));
    Solution& solution = solutions.emplace_back();
    for (int number = 0; numbers >> number; numbers.ignore()) {
      solution.push_back(number - rules.lowest);
    }
  }
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

/// One solution for each model. Whole models are ruled out, so a free auxiliary gives a repeat.
Solutions cadical_models(std::string cnf, const Rules& rules, size_t limit) {
  const int values = rules.highest - rules.lowest + 1;
  Solutions solutions;
  while (solutions.size() < limit) {
    const Finished sat = run({"cadical", "-q", solutions.empty() ? "--strict" : "--force"}, cnf);
    if (sat.status == 20) break;
    EXPECT_EQ(sat.status, 10) << sat.err;
    Solution& solution = solutions.emplace_back();
    std::istringstream words(sat.out);
    for (std::string word; words >> word;) {
      const std::optional<int> literal = parse_int(word);
      if (!literal) continue;
      cnf += cat(-*literal, "\n");
      if (*literal > 0 && *literal <= rules.variables * values) {
        solution.push_back((*literal - 1) % values);
      }
    }
  }
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

/// A plain reader and solver of Knuth's DLX1 input.
class DlxFile {
 public:
  explicit DlxFile(const std::string& text) {
    for (const std::string& line : split_lines(text)) {
      if (line.starts_with('|')) continue;
      std::istringstream words(line);
      options_.emplace_back(std::istream_iterator<std::string>(words),
                            std::istream_iterator<std::string>());
    }
    const Option items = options_.front();
    options_.erase(options_.begin());
    primary_.assign(items.begin(), std::find(items.begin(), items.end(), "|"));
    const std::set<std::string> declared(items.begin(), items.end());
    EXPECT_EQ(declared.size(), items.size());
    for (const Option& option : options_) {
      for (const std::string& item : option) {
        EXPECT_TRUE(declared.contains(item) && item.size() <= 8) << item;
      }
    }
  }

  Solutions solutions(const Rules& rules) const {
    std::vector<const Option*> all;
    for (const Option& option : options_) all.push_back(&option);
    Solutions found;
    extend({}, all, rules, found);
    std::sort(found.begin(), found.end());
    return found;
  }

 private:
  using Option = std::vector<std::string>;

  void extend(const std::set<std::string>& covered, std::vector<const Option*> options,
              const Rules& rules, Solutions& found) const {
    std::erase_if(options, [&](const Option* option) {
      return std::any_of(option->begin(), option->end(),
                         [&](const std::string& item) { return covered.contains(item); });
    });
    std::map<std::string, std::vector<const Option*>> holders;
    for (const Option* option : options) {
      for (const std::string& item : *option) holders[item].push_back(option);
    }
    const std::vector<const Option*>* fewest = nullptr;
    for (const std::string& item : primary_) {
      if (covered.contains(item)) continue;
      if (fewest == nullptr || holders[item].size() < fewest->size()) fewest = &holders[item];
    }
    if (fewest == nullptr) return found.push_back(labelled(covered, rules));
    for (const Option* option : *fewest) {
      std::set<std::string> more = covered;
      more.insert(option->begin(), option->end());
      extend(more, options, rules, found);
    }
  }

  static Solution labelled(const std::set<std::string>& covered, const Rules& rules) {
    Solution solution;
    for (int variable = 1; variable <= rules.variables; ++variable) {
      for (int number = rules.lowest; number <= rules.highest; ++number) {
        if (covered.contains(cat("x", variable, "=", number))) {
          solution.push_back(number - rules.lowest);
        }
      }
    }
    return solution;
  }

  Option primary_;
  std::vector<Option> options_;
};

TEST(Export, DimacsHasOneModelForEachSolution) {
  for (const PuzzlePtr& puzzle : exported_puzzles()) {
    const Solutions expected = all_solutions(*puzzle);
    EXPECT_EQ(cadical_models(export_dimacs(*puzzle), puzzle->rules(), expected.size() + 1),
              expected)
        << json_line(puzzle);
  }
}

TEST(Export, MiniZincPrintsEachSolutionOnce) {
  const Scratch scratch;
  for (const PuzzlePtr& puzzle : exported_puzzles()) {
    const Finished solver = run({"minizinc", "--all-solutions", "--non-unique",
                                 scratch.write("model.mzn", export_minizinc(*puzzle))});
    ASSERT_EQ(solver.status, 0) << solver.err;
    EXPECT_THAT(solver.out, HasSubstr("====="));
    EXPECT_EQ(printed_solutions(solver.out, "x = [", puzzle->rules()), all_solutions(*puzzle))
        << json_line(puzzle);
  }
}

TEST(Export, DlxHasOneCoverForEachSolution) {
  for (const PuzzlePtr& puzzle : exported_puzzles()) {
    if (puzzle->kind().name == "hashi" || puzzle->kind().name == "tilepaint") continue;
    EXPECT_EQ(DlxFile(export_dlx(*puzzle)).solutions(puzzle->rules()), all_solutions(*puzzle))
        << json_line(puzzle);
  }
}

TEST(Export, SingularPrintsTheSolutionsAndCountsTheZeros) {
  for (const PuzzlePtr& puzzle : exported_puzzles()) {
    SCOPED_TRACE(json_line(puzzle));
    const std::string script = export_singular(*puzzle);
    const std::string output = run({"Singular", "-q", "--no-rc"}, script).out;
    const Solutions expected = all_solutions(*puzzle);
    const Solutions printed = printed_solutions(output, "solution: ", puzzle->rules());
    EXPECT_THAT(output, ::testing::Not(HasSubstr("?")));
    EXPECT_THAT(output, HasSubstr(cat("solutions: ", std::min<size_t>(expected.size(), 2), "\n")));
    EXPECT_EQ(printed.size(), std::min<size_t>(expected.size(), 2));
    EXPECT_THAT(printed, ::testing::IsSubsetOf(expected));
    if (puzzle->kind().name == "hashi") {
      EXPECT_THAT(script, HasSubstr("Connectivity is left out"));
    } else {
      EXPECT_THAT(output, HasSubstr(cat("zeros: ", expected.size(), "\n")));
    }
  }
}

TEST(ExportCommand, RefusesDlxForAKindThatDoesNotFit) {
  const Finished refused = run_gridsmith({"convert", "--format", "dlx"}, kRingOfIslands);
  EXPECT_EQ(refused.status, 2);
  EXPECT_EQ(refused.out, "");
  EXPECT_THAT(refused.err, HasSubstr("Hashi"));
}

TEST(ExportCommand, WritesOneFileForEachPuzzle) {
  const Scratch scratch;
  const std::string one = kRingOfIslands + "\n";
  const std::string cnf = run_gridsmith({"convert", "--format", "cnf"}, one).out;
  EXPECT_THAT(cnf, HasSubstr("\np cnf "));

  const Finished joined = run_gridsmith({"convert", "--format", "dimacs"}, one + one);
  EXPECT_EQ(joined.status, 2);
  EXPECT_EQ(joined.out, "");
  EXPECT_THAT(joined.err, HasSubstr("-o"));

  const std::vector<std::string> to_files = {"convert", "--format", "dimacs", "-o",
                                             scratch.path("ring.cnf")};
  EXPECT_EQ(run_gridsmith(to_files, one).status, 0);
  EXPECT_EQ(read_file(scratch.path("ring.cnf")), cnf);
  EXPECT_EQ(run_gridsmith(to_files, one + "{\"kind\":\"hashi\"}\n" + one).status, 2);
  EXPECT_EQ(read_file(scratch.path("ring-1.cnf")), cnf);
  EXPECT_FALSE(std::filesystem::exists(scratch.path("ring-2.cnf")));
  EXPECT_EQ(read_file(scratch.path("ring-3.cnf")), cnf);
}

}  // namespace
}  // namespace gridsmith::internal::testing
