// What the sentences of explanations say, held against the puzzle.

#include <map>
#include <regex>

#include <gmock/gmock.h>

#include "engine/teacher.h"
#include "gridsmith/puzzle.h"
#include "kinds/hashi/puzzle.h"
#include "kinds/registry.h"
#include "puzzle/hint.h"
#include "records/position.h"
#include "records/record_json.h"
#include "records/translation.h"
#include "support/generating.h"

namespace gridsmith::internal::testing {
namespace {

using ::testing::HasSubstr, ::testing::Not;

std::vector<Record> puzzles(std::string_view kind, int side, Level level, int count) {
  return generated({.kind = &find_kind(kind), .size = {side, side}, .level = level}, count);
}

Explanation path_of(const Record& record) {
  Budget budget;
  return teach(record.puzzle->logic(), *record.solution(), budget);
}

std::vector<std::smatch> matches(const std::string& text, const std::regex& pattern) {
  return {std::sregex_iterator(text.begin(), text.end(), pattern), std::sregex_iterator()};
}

void apply_step(const Step& step, Domains& domains) {
  for (const Change& change : step.changes) domains[change.variable] &= ~change.removed;
}

/// Follows a text's claims, and expects each need and room in it to be as they leave it.
void expect_true_counts(const hashi::Grid& grid, Domains open, const std::string& text) {
  static const std::regex pattern(
      R"((\d) at (r\d+c\d+) needs (\d)|(\d) to (r\d+c\d+)|r\d+c\d+-r\d+c\d+ has [a-z ]+?bridges?( or none)?)");
  std::map<std::string, Change> claims;
  std::map<std::string, int> pairs;
  for (int pair = 0; pair < grid.network.pair_count(); ++pair) {
    pairs[grid.pair_name(pair)] = pair;
    for (Mask left = 1; left <= hashi::kAnyBridges; ++left)
      claims[grid.claim(pair, left)] = {pair, static_cast<Mask>(~left)};
  }
  std::string island;
  for (const std::smatch& match : matches(text, pattern)) {
    if (match[1].matched) {
      island = match[2];
      int sure = 0;
      for (const auto& [name, pair] : pairs)
        sure += name.starts_with(island + "-") || name.ends_with("-" + island)
                    ? hashi::fewest(open[pair])
                    : 0;
      EXPECT_EQ(std::stoi(match[1]) - sure, std::stoi(match[3])) << text;
    } else if (match[4].matched) {
      const std::string name = cat(island, "-", match.str(5));
      const Mask left =
          open[pairs.at(pairs.contains(name) ? name : cat(match.str(5), "-", island))];
      EXPECT_EQ(hashi::most(left) - hashi::fewest(left), std::stoi(match[4])) << text;
    } else {
      const Change claim = claims.at(match.str());
      EXPECT_NE(open[claim.variable] & claim.removed, 0) << match.str() << " is known in " << text;
      open[claim.variable] &= ~claim.removed;
    }
  }
}

TEST(Telling, HashiCountsTrulyAndStatesTheStrongestFact) {
  for (const Record& record : puzzles("hashi", 8, Level::kExpert, 20)) {
    const hashi::Grid& grid = hashi::grid_of(*record.puzzle);
    const Explanation path = path_of(record);
    Domains domains = path.start;
    for (const Step& step : path.steps) {
      const std::string& text = step.reason.text;
      const bool supposes = step.technique == kRefutation.name;
      expect_true_counts(grid, domains, supposes ? text.substr(0, text.rfind(". So ")) : text);
      apply_step(step, domains);
      if (supposes) continue;
      for (const int pair : step.entered)
        EXPECT_THAT(text, Not(HasSubstr(grid.claim(pair, hashi::kSomeBridge))));
    }
  }
}

TEST(Telling, AHashiHintHasOnlyStepsThatALaterOneLooksAt) {
  for (const Record& record : puzzles("hashi", 8, Level::kMedium, 20)) {
    Budget budget;
    const std::vector<Step> steps =
        hint(record.puzzle->logic(), read_position(*record.puzzle, "", ""), *record.solution(),
             budget)
            .steps;
    Needs needs(steps.back().reason);
    for (auto step = steps.rbegin() + 1; step != steps.rend(); ++step)
      EXPECT_TRUE(needs.take_in(step->changes, step->reason)) << step->reason.text;
  }
}

TEST(Telling, AFutoshikiSingleTakesInOnlyTheBoundsThatItRestsOn) {
  const std::regex single(R"(only place for \d in (row|column) (\d), as ([^.]*))");
  const std::regex aside(R"(\(.*?\))");
  const std::regex cell(R"(r(\d)c(\d))");
  const std::regex needless(R"(at most 1|at least 6|left for it, as)");
  for (const Record& record : puzzles("futoshiki", 6, Level::kExpert, 20)) {
    for (const Step& step : path_of(record).steps) {
      const std::string& text = step.reason.text;
      EXPECT_FALSE(std::regex_search(text, needless)) << text;
      for (const std::smatch& claim : matches(text, single)) {
        const std::string bounded = std::regex_replace(claim.str(3), aside, "");
        for (const std::smatch& name : matches(bounded, cell)) {
          const bool leads_on = claim.str(3).find("> " + name.str()) != std::string::npos ||
                                claim.str(3).find("< " + name.str()) != std::string::npos;
          EXPECT_TRUE(leads_on || name[claim[1] == "row" ? 1 : 2] == claim[2]) << text;
        }
      }
    }
  }
}

TEST(Telling, AnObviousStartOpensThePath) {
  const std::regex obvious(
      R"(r.c. is .: (it is the last empty .*|every other .*|r.c. [<>] r.c., which is .))");
  for (const int side : {4, 5}) {
    Request request = {.kind = &find_kind("futoshiki"), .size = {side, side}};
    request.options["obvious-start"] = "true";
    for (const Record& record : generated(request, 100)) {
      const std::string first = path_of(record).steps.front().reason.text;
      EXPECT_TRUE(std::regex_match(first, obvious)) << first;
    }
  }
}

TEST(Telling, AKakuroDigitLeavesItsRunsWithoutAStep) {
  for (const Record& record : puzzles("kakuro", 6, Level::kMedium, 5)) {
    const Logic& logic = record.puzzle->logic();
    const Explanation path = path_of(record);
    Domains domains = path.start;
    for (const Step& step : path.steps) {
      apply_step(step, domains);
      for (const int cell : step.entered) {
        for (int other = 0; other < std::ssize(domains); ++other) {
          const auto runs = logic.units_of(other);
          if (other == cell || std::ranges::find_first_of(runs, logic.units_of(cell)) == runs.end())
            continue;
          EXPECT_EQ(domains[other] & domains[cell], 0) << step.reason.text;
        }
      }
    }
  }
}

TEST(Telling, EveryWayThatATilePaintStepNamesAgreesWithItAndOneIsTrue) {
  const std::regex listing(R"(to paint (.*))");
  const std::regex way(R"((?:^|or else )((?:r\d+c\d+|none|, (?!or)| and )+))");
  const std::regex place(R"(r\d+c\d+)");
  int listings = 0;
  for (const Record& record : puzzles("tilepaint", 6, Level::kHard, 10)) {
    const Logic& logic = record.puzzle->logic();
    const Solution& solution = *record.solution();
    std::map<std::string, int> colours;
    for (int tile = 0; tile < std::ssize(solution); ++tile)
      colours[logic.name(tile)] = solution[tile];
    for (const Step& step : path_of(record).steps) {
      std::smatch found;
      if (!std::regex_search(step.reason.text, found, listing)) continue;
      ++listings;
      const std::string ways = found[1];
      bool has_true_way = false;
      for (const std::smatch& match : matches(ways, way)) {
        const std::string painted = match[1];
        std::map<std::string, int> told;
        for (const std::smatch& name : matches(painted, place))
          told["the tile at " + name.str()] = 1;
        has_true_way |= std::ranges::includes(colours, told);
        for (const int tile : step.targets)
          EXPECT_EQ(told[logic.name(tile)], solution[tile]) << step.reason.text;
      }
      EXPECT_TRUE(has_true_way) << step.reason.text;
    }
  }
  EXPECT_GT(listings, 0);
}

TEST(Telling, ATilePaintWithAllItsPaintIsFinished) {
  for (const Record& record : puzzles("tilepaint", 6, Level::kEasy, 3)) {
    const std::string paint = std::regex_replace(solution_json(*record.puzzle, *record.solution()),
                                                 std::regex("0"), "null");
    EXPECT_TRUE(
        std::ranges::equal(read_position(*record.puzzle, paint, "").shown, *record.solution()));
  }
}

TEST(Telling, TheRulesOfEveryKindCanBeRewordedInUtf8) {
  for (const Kind* kind : all_kinds()) {
    const std::string key = cat("rules.", kind->name);
    EXPECT_EQ(gridsmith::wording().at(key), spoken_rules(*kind));
    const Wording other = {{key, "Fülle {alles}."}};
    check_translation(other);
    const Speaking speaking(other);
    EXPECT_EQ(spoken_rules(*kind), "Fülle {alles}.");
  }
  const auto puzzle = gridsmith::Puzzle::parse("1 . . 4\n. 4 1 .\n. 1 . 3\n4 . . .\n");
  const Telling latin1 = {.wording = {{"box", "K\xe4stchen {0}"}}};
  EXPECT_THROW(puzzle.explain({}, latin1), Error);
  EXPECT_THROW(puzzle.hint("", "", {}, latin1), Error);
}

}  // namespace
}  // namespace gridsmith::internal::testing
