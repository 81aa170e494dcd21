#include <set>

#include <gmock/gmock.h>
#include <rapidjson/document.h>

#include "api/bridge.h"
#include "conformance/every_kind.h"
#include "gridsmith/play.h"
#include "play/marks.h"
#include "play/walk.h"
#include "records/json_text.h"
#include "support/reading.h"

namespace gridsmith::internal::testing {
namespace {

/// A player who writes what steps say, and is told if that is wrong.
class Follower {
 public:
  explicit Follower(const Record& sample)
      : solution_(*sample.solution()), controls_(sample.puzzle->controls()) {
    for (const int shown : sample.puzzle->empty_position().shown) {
      const bool is_given = shown != Position::kEmpty && shown != controls_.untouched;
      entries.push_back(is_given ? play::key_for(controls_, bit(shown)) : play::kNoKey);
    }
  }

  /// Gives how many entries changed.
  int follow(const Json& walk) {
    int changed = 0;
    for (const Json& step : walk["steps"].GetArray()) {
      for (const Json& removed : step["removes"].GetArray())
        EXPECT_FALSE(has(removed[1].GetInt(), solution_[removed[0].GetInt()]));
      for (const Json& written : step["writes"].GetArray()) {
        const int variable = written[0].GetInt();
        const int key = written[1].GetInt();
        EXPECT_TRUE(has(controls_.keys[key].allowed, solution_[variable]))
            << step["text"].GetString();
        changed += std::exchange(entries[variable], key) != key ? 1 : 0;
      }
    }
    return changed;
  }

  bool has_finished() const {
    return std::ranges::equal(entries, solution_, [&](int key, int value) {
      return value == (key == play::kNoKey ? controls_.untouched : controls_.keys[key].value);
    });
  }

  play::Pressed entries;

 private:
  Solution solution_;
  Controls controls_;
};

rapidjson::Document document_in(const std::string& json) {
  rapidjson::Document document;
  parse_json(json, document);
  return document;
}

TEST_P(EveryKind, TheExplanationAndTheHintsOfAWebPageEachFinishThePuzzle) {
  for (const Record& sample : samples()) {
    SCOPED_TRACE(clues_json(sample.puzzle));
    Follower reader(sample);
    reader.follow(document_in(gridsmith::play::explanation(PuzzleAccess::wrap(sample))));
    EXPECT_TRUE(reader.has_finished());

    Follower player(sample);
    Budget budget;
    const auto hints = document_in(play::hints_json(*sample.puzzle, *sample.solution(), budget));
    for (const Json& hint : hints.GetArray()) {
      EXPECT_FALSE(player.has_finished());
      EXPECT_GT(player.follow(hint), 0);
    }
    EXPECT_TRUE(player.has_finished());
  }
}

TEST_P(EveryKind, HintsGoOnFromAnyRightEntriesAndRefuseAWrongOne) {
  Random random(1);
  for (const Record& sample : samples()) {
    SCOPED_TRACE(clues_json(sample.puzzle));
    const gridsmith::Puzzle puzzle = PuzzleAccess::wrap(sample);
    const Controls controls = sample.puzzle->controls();
    const Solution& solution = *sample.solution();
    const auto key_where = [&](int variable, bool is_right) {
      for (const int key : random.permutation(std::ssize(controls.keys))) {
        if (has(controls.keys[key].allowed, solution[variable]) == is_right) return key;
      }
      return play::kNoKey;
    };
    Follower player(sample);
    for (int variable = 0; variable < std::ssize(solution); ++variable) {
      if (random.below(3) > 0) player.entries[variable] = key_where(variable, true);
    }
    play::Pressed wrong = player.entries;
    wrong.back() = key_where(std::ssize(wrong) - 1, false);
    EXPECT_THROW(gridsmith::play::hint(puzzle, wrong), Error);

    while (!player.has_finished())
      ASSERT_GT(player.follow(document_in(gridsmith::play::hint(puzzle, player.entries))), 0);
    EXPECT_EQ(gridsmith::play::hint(puzzle, player.entries), "null");
  }
}

TEST_P(EveryKind, EveryKeyLooksDifferentInEveryPlace) {
  const Record sample = samples().front();
  const Puzzle& puzzle = *sample.puzzle;
  std::set<std::string> seen = {play::Marks().all()};
  for (int variable = 0; variable < std::ssize(*sample.solution()); ++variable) {
    play::Marks area;
    puzzle.draw_area(area, variable, Ink::kTarget);
    EXPECT_TRUE(seen.insert(area.all()).second);
    for (int key = 0; key < std::ssize(puzzle.controls().keys); ++key) {
      play::Marks entry;
      puzzle.draw_key(entry, variable, key, false);
      EXPECT_TRUE(seen.insert(entry.all()).second) << entry.all();
    }
  }
}

}  // namespace
}  // namespace gridsmith::internal::testing
