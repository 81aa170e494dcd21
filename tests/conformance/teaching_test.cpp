#include <set>

#include <gmock/gmock.h>

#include "conformance/every_kind.h"
#include "core/wording.h"
#include "engine/teacher.h"
#include "puzzle/hint.h"
#include "records/position.h"
#include "records/record_json.h"
#include "support/environment.h"
#include "support/reading.h"

namespace gridsmith::internal::testing {
namespace {

TEST_P(EveryKind, ThePathReachesTheSolutionAtThePuzzlesLevelAndRepeatsNothing) {
  for (const Record& sample : samples()) {
    SCOPED_TRACE(clues_json(sample.puzzle));
    Budget budget;
    const Explanation path = teach(sample.puzzle->logic(), *sample.solution(), budget);
    Domains domains = path.start;
    std::multiset<int> entered(path.entered.begin(), path.entered.end());
    for (const Step& step : path.steps) {
      EXPECT_FALSE(step.changes.empty() && step.entered.empty()) << step.reason.text;
      for (const Change& change : step.changes) {
        EXPECT_EQ(change.removed & ~domains[change.variable], 0) << step.reason.text;
        domains[change.variable] &= ~change.removed;
      }
      entered.insert(step.entered.begin(), step.entered.end());
    }
    ASSERT_TRUE(is_solved(domains));
    EXPECT_EQ(solution_of(domains), *sample.solution());
    EXPECT_EQ(entered.size(), domains.size());
    EXPECT_EQ(std::ranges::max(path.steps, {}, &Step::level).level, sample.grade->level);
  }
}

TEST_P(EveryKind, AHintNamesJustTheWrongEntriesAndMarks) {
  Random random(1);
  for (const Record& sample : samples()) {
    const Solution& solution = *sample.solution();
    Position position = read_position(*sample.puzzle, "", "");
    std::vector<int> wrong;
    for (int variable = 0; variable < std::ssize(solution); ++variable) {
      if (!has_several(position.allowed[variable]) || (!wrong.empty() && !random.chance(0.2)))
        continue;
      position.allowed[variable] &= ~bit(solution[variable]);
      wrong.push_back(variable);
    }
    Budget budget;
    const Hint given = hint(sample.puzzle->logic(), position, solution, budget);
    EXPECT_EQ(given.mistakes, wrong);
    EXPECT_TRUE(given.steps.empty());
  }
}

TEST_P(EveryKind, AHintEndsAtItsFirstNewValueAndTakesNoHarderWayThanThePuzzle) {
  for (const Record& sample : samples()) {
    SCOPED_TRACE(clues_json(sample.puzzle));
    const Solution& solution = *sample.solution();
    Position position = read_position(*sample.puzzle, "", "");
    const auto is_new = [&](int variable) {
      return position.shown[variable] != solution[variable];
    };
    while (!std::ranges::equal(position.shown, solution)) {
      Budget budget;
      const std::vector<Step> steps =
          hint(sample.puzzle->logic(), position, solution, budget).steps;
      ASSERT_FALSE(steps.empty());
      for (const Step& step : steps) {
        ASSERT_EQ(std::ranges::any_of(step.entered, is_new), &step == &steps.back())
            << step.reason.text;
        EXPECT_LE(step.level, sample.grade->level);
      }
      for (const int variable : steps.back().entered) {
        position.shown[variable] = solution[variable];
        position.allowed[variable] = bit(solution[variable]);
      }
    }
  }
}

// With the letters taken from every phrase, no word may be left.
TEST_P(EveryKind, EveryWordComesFromTheCatalogue) {
  Wording mute;
  for (const Phrase& phrase : catalogue()) {
    std::string& text = mute[std::string(phrase.key)] = cat("~", phrase.text);
    std::erase_if(text, [](char letter) { return std::isalpha(letter) != 0; });
  }
  check_wording(mute);
  const std::vector<Record> puzzles = samples();
  const Speaking speaking(mute);
  for (const Record& sample : puzzles) {
    for (const auto tell : {teach, explain}) {
      Budget budget;
      for (const Step& step : tell(sample.puzzle->logic(), *sample.solution(), budget).steps) {
        const std::string text = cat(step.reason.text, step.reason.where, say(step.technique));
        EXPECT_TRUE(std::ranges::none_of(text, [](char letter) {
          return std::isalpha(letter) != 0;
        })) << text;
      }
    }
  }
  for (const Technique& technique : kind().ladder)
    EXPECT_TRUE(mute.contains(std::string(technique.name))) << technique.name;
}

TEST(Catalogue, HasThePhrasesThatTheCodeSaysAndNoOthers) {
  std::string code;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(project_path("src"))) {
    const auto extension = entry.path().extension();
    const std::string text = extension == ".cpp" || extension == ".h" ? read_file(entry) : "";
    if (text.find("constexpr Phrase k") == std::string::npos) code += text;
  }
  std::set<std::string> keys;
  for (const Phrase& phrase : catalogue()) {
    EXPECT_TRUE(keys.emplace(phrase.key).second) << phrase.key;
    // These keys are put together from names, and language_test.cpp holds them to those.
    const std::string_view group = phrase.key.substr(0, phrase.key.find('.'));
    if (group == "title" || group == "idea" || group == "houses" || group == "level") continue;
    if (phrase.key.starts_with("rules.shapes_")) continue;
    EXPECT_NE(code.find(cat('"', phrase.key, '"')), std::string::npos) << phrase.key;
  }
  for (size_t at = 0; (at = code.find("say(\"", at)) != std::string::npos;) {
    at += 5;
    const std::string key = code.substr(at, code.find('"', at) - at);
    EXPECT_TRUE(keys.contains(key)) << key;
  }
}

std::vector<Record> published(const std::string& name, size_t stride) {
  const auto lines = split_lines(read_file(shared_path("data/" + name + ".jsonl")));
  std::vector<Record> puzzles;
  for (size_t i = 0; i < lines.size(); i += stride) {
    Budget budget;
    solve_and_grade(puzzles.emplace_back(parse_json_record(lines[i])), budget);
  }
  return puzzles;
}

TEST(Published, FutoshikiTakeFewStepsForEachEmptyCell) {
  SKIP_WITHOUT_SHARED();
  for (const Record& record : published("futoshiki_janko", 1)) {
    Budget budget;
    const Explanation path = teach(record.puzzle->logic(), *record.solution(), budget);
    EXPECT_LE(4 * path.steps.size(), 5 * (path.start.size() - path.entered.size())) << record.id;
  }
}

/// Writes in only what each hint places, as a player without pencil marks would.
void expect_solved_by_hints(const Record& record) {
  const Solution& solution = *record.solution();
  Position position = read_position(*record.puzzle, "", "");
  while (!std::ranges::equal(position.shown, solution)) {
    const std::vector<int> before = position.shown;
    Budget budget;
    for (const Step& step : hint(record.puzzle->logic(), position, solution, budget).steps) {
      for (const int variable : step.entered) {
        position.shown[variable] = solution[variable];
        position.allowed[variable] &=
            record.puzzle->logic().shows_more(0xFFFF, bit(solution[variable]))
                ? bit(solution[variable])
                : 0xFFFF;
      }
    }
    ASSERT_NE(position.shown, before) << record.id;
  }
}

TEST(Published, PuzzlesOfEveryKindAreSolvedByHintsAlone) {
  SKIP_WITHOUT_SHARED();
  for (const auto& [name, stride] : {std::pair{"futoshiki_janko", 3},
                                     {"futoshiki_press", 1},
                                     {"sudoku_janko", 10},
                                     {"sudoku_hardest1106", 100},
                                     {"calcudoku_janko", 10},
                                     {"killer_janko", 15},
                                     {"skyscrapers_janko", 10},
                                     {"jigsaw_janko", 10},
                                     {"diagonal_janko", 10},
                                     {"kakuro_janko", 10},
                                     {"hashi_janko", 10},
                                     {"tilepaint_janko", 5}}) {
    SCOPED_TRACE(name);
    for (const Record& record : published(name, stride)) expect_solved_by_hints(record);
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
