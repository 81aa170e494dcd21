#include "play/walk.h"

#include <set>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/text.h"
#include "engine/teacher.h"
#include "puzzle/hint.h"
#include "records/steps.h"
#include "records/translation.h"

namespace gridsmith::internal::play {
namespace {

/// Writes steps, and follows them as a player who makes each would.
class Walker {
 public:
  Walker(const Puzzle& puzzle, const Solution& solution)
      : puzzle_(puzzle),
        solution_(solution),
        controls_(puzzle.controls()),
        position_(puzzle.empty_position()),
        entries_(solution.size(), kNoKey) {}

  void enter(int variable, int key) {
    if (key < 0 || key >= std::ssize(controls_.keys)) fail("the puzzle has no key ", key);
    entries_[variable] = key;
    position_.allowed[variable] &= controls_.keys[key].allowed;
    position_.shown[variable] = controls_.keys[key].value;
  }

  /// It has no steps for a finished puzzle.
  Hint next_hint(Budget& budget) const {
    std::vector<int> shown = position_.shown;
    std::ranges::replace(shown, Position::kEmpty, controls_.untouched);
    if (std::ranges::equal(shown, solution_)) return {};
    Hint next = hint(puzzle_.logic(), position_, solution_, budget);
    if (!next.mistakes.empty())
      fail("the entry at ", puzzle_.logic().name(next.mistakes[0]), " is wrong");
    return next;
  }

  void write_hint(JsonWriter& out, const Hint& hint) {
    const gridsmith::Hint told = public_hint(puzzle_, solution_, hint);
    std::set<int> involved;
    for (const Step& step : hint.steps) {
      involved.insert(step.reason.uses.begin(), step.reason.uses.end());
      involved.insert(step.targets.begin(), step.targets.end());
    }
    out.StartObject();
    json::write_text(out, "where", told.where);
    json::write_text(out, "technique", told.technique);
    write_walk(out, hint.start, hint.steps,
               [&](int variable) { return involved.contains(variable); });
    out.EndObject();
  }

  /// Writes the members `open` and `steps`, with the candidates of the variables that it `shows`.
  void write_walk(JsonWriter& out, Domains open, std::span<const Step> steps,
                  absl::FunctionRef<bool(int)> shows) {
    const bool pencils = puzzle_.logic().pencils();
    Pairs start;
    for (int variable = 0; pencils && variable < std::ssize(open); ++variable) {
      if (shows(variable)) start.push_back({variable, keys_among(open[variable])});
    }
    write_pairs(out, "open", start);
    json::write_key(out, "steps");
    out.StartArray();
    for (const Step& step : steps) {
      Pairs removed;
      for (const Change& change : step.changes) {
        const Mask gone = open[change.variable] & change.removed;
        open[change.variable] &= ~gone;
        if (pencils && gone != 0 && shows(change.variable))
          removed.push_back({change.variable, keys_among(gone)});
      }
      out.StartObject();
      write_reason(out, step);
      write_pairs(out, "removes", removed);
      write_pairs(out, "writes", follow(pencils ? step.entered : step.targets, open));
      out.EndObject();
    }
    out.EndArray();
  }

 private:
  using Pairs = std::vector<std::array<int, 2>>;

  static void write_pairs(JsonWriter& out, std::string_view name, const Pairs& pairs) {
    json::write_key(out, name);
    out.StartArray();
    for (const auto& pair : pairs) json::write_integers(out, pair);
    out.EndArray();
  }

  void write_reason(JsonWriter& out, const Step& step) const {
    json::write_text(out, "technique", technique_title(puzzle_.kind(), step.technique));
    json::write_text(out, "level", level_name(step.level));
    json::write_text(out, "text", sentence_of(step));
    json::write_key(out, "uses");
    json::write_integers(out, step.reason.uses);
    json::write_key(out, "targets");
    json::write_integers(out, step.targets);
  }

  int keys_among(Mask values) const {
    int keys = 0;
    for (int key = 0; key < std::ssize(controls_.keys); ++key)
      keys |= has(values, controls_.keys[key].value) ? 1 << key : 0;
    return keys;
  }

  /// Makes and gives the entries that say more of these variables than the page does.
  Pairs follow(std::span<const int> variables, const Domains& open) {
    Pairs made;
    for (const int variable : variables) {
      const int key = key_for(controls_, open[variable]);
      if (key == kNoKey || key == entries_[variable]) continue;
      enter(variable, key);
      made.push_back({variable, key});
    }
    return made;
  }

  const Puzzle& puzzle_;
  const Solution& solution_;
  Controls controls_;
  Position position_;
  Pressed entries_;
};

}  // namespace

std::string explanation_json(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
  const Explanation told = teach(puzzle.logic(), solution, budget);
  return json::written([&](JsonWriter& out) {
    out.StartObject();
    Walker(puzzle, solution).write_walk(out, told.start, told.steps, [](int) { return true; });
    out.EndObject();
  });
}

std::string hint_json(const Puzzle& puzzle, const Solution& solution, const Pressed& entries,
                      Budget& budget) {
  if (entries.size() != solution.size())
    fail("the puzzle has ", solution.size(), " places to fill in, not ", entries.size());
  Walker walker(puzzle, solution);
  for (int variable = 0; variable < std::ssize(entries); ++variable) {
    if (entries[variable] != kNoKey) walker.enter(variable, entries[variable]);
  }
  const Hint next = walker.next_hint(budget);
  if (next.steps.empty()) return "null";
  return json::written([&](JsonWriter& out) { walker.write_hint(out, next); });
}

std::string hints_json(const Puzzle& puzzle, const Solution& solution, Budget& budget) {
  Walker walker(puzzle, solution);
  return json::written([&](JsonWriter& out) {
    out.StartArray();
    for (Hint next; !(next = walker.next_hint(budget)).steps.empty();) walker.write_hint(out, next);
    out.EndArray();
  });
}

}  // namespace gridsmith::internal::play
