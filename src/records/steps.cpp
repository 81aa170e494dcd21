#include "records/steps.h"

#include <absl/strings/str_format.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/wording.h"
#include "records/writer.h"

namespace gridsmith::internal {
namespace {

void write_numbers(JsonWriter& out, std::string_view key, const Numbers& rows) {
  json::write_key(out, key);
  out.StartArray();
  for (const std::vector<int>& row : rows) json::write_integers(out, row);
  out.EndArray();
}

void write_steps(JsonWriter& out, const Record& record, std::span<const Step> steps) {
  const auto write_names = [&](std::string_view key, const std::vector<int>& variables) {
    json::write_key(out, key);
    out.StartArray();
    for (const int variable : variables)
      json::write_string(out, record.puzzle->logic().name(variable));
    out.EndArray();
  };
  const std::vector<gridsmith::Step> in_numbers =
      public_steps(*record.puzzle, *record.solution(), steps);
  out.StartArray();
  for (size_t i = 0; i < steps.size(); ++i) {
    out.StartObject();
    json::write_text(out, "technique", steps[i].technique);
    json::write_text(out, "level", level_name(steps[i].level));
    json::write_text(out, "text", steps[i].reason.text);
    write_names("targets", steps[i].targets);
    write_names("entered", steps[i].entered);
    write_numbers(out, "placed", in_numbers[i].placed);
    write_numbers(out, "removed", in_numbers[i].removed);
    out.EndObject();
  }
  out.EndArray();
}

std::string numbered(std::span<const Step> steps) {
  const auto width = static_cast<int>(cat(steps.size()).size());
  std::string text;
  int number = 0;
  for (const Step& step : steps) {
    absl::StrAppendFormat(&text, "%*d. %s\n", width, ++number,
                          say("tagged", sentence_of(step), step.technique));
  }
  return text;
}

}  // namespace

std::string sentence_of(const Step& step) { return capitalised(step.reason.text) + "."; }

std::vector<gridsmith::Step> public_steps(const Puzzle& puzzle, const Solution& solution,
                                          std::span<const Step> steps) {
  const auto entry = [&, lowest = puzzle.rules().lowest](int variable, int value) {
    std::vector<int> numbers = puzzle.place_of(variable);
    numbers.push_back(lowest + value);
    return numbers;
  };
  std::vector<gridsmith::Step> result;
  for (const Step& made : steps) {
    auto& step = result.emplace_back(
        gridsmith::Step{std::string(made.technique), made.level, sentence_of(made)});
    for (const int variable : made.reason.uses) step.uses.push_back(puzzle.place_of(variable));
    for (const int variable : made.entered) {
      if (puzzle.logic().shows_more(Reason().about, bit(solution[variable])))
        step.placed.push_back(entry(variable, solution[variable]));
    }
    for (const Change& change : made.changes) {
      for (const int value : Bits(change.removed))
        step.removed.push_back(entry(change.variable, value));
    }
  }
  return result;
}

std::string steps_json(const Record& record, std::span<const Step> steps) {
  return json::written([&](JsonWriter& out) { write_steps(out, record, steps); });
}

std::string explanation_report(const Record& record, std::span<const Step> steps) {
  return cat("# ", record_heading(record), "\n", record.puzzle->text(nullptr), "\n",
             numbered(steps), "\n", record.puzzle->text(record.solution()), "\n");
}

gridsmith::Hint public_hint(const Puzzle& puzzle, const Solution& solution, const Hint& hint) {
  gridsmith::Hint result;
  for (const int variable : hint.mistakes) result.mistakes.push_back(puzzle.place_of(variable));
  if (hint.steps.empty()) return result;
  result.where = say("hint.where", hint.where);
  result.technique = say("hint.technique", hint.technique, say(hint.technique));
  result.steps = public_steps(puzzle, solution, hint.steps);
  return result;
}

std::string hint_json(const Record& record, const Hint& hint, Strength strength) {
  const gridsmith::Hint told = public_hint(*record.puzzle, *record.solution(), hint);
  return json::written([&](JsonWriter& out) {
    out.StartObject();
    if (!told.mistakes.empty()) write_numbers(out, "mistakes", told.mistakes);
    if (!told.steps.empty()) json::write_text(out, "where", told.where);
    if (!told.steps.empty() && strength >= Strength::kTechnique)
      json::write_text(out, "technique", told.technique);
    if (told.mistakes.empty() && (told.steps.empty() || strength == Strength::kSteps)) {
      json::write_key(out, "steps");
      write_steps(out, record, hint.steps);
    }
    out.EndObject();
  });
}

std::string hint_report(const Record& record, const Hint& hint, Strength strength) {
  const std::string heading = cat("# ", record_heading(record), "\n");
  std::vector<std::string> wrong;
  wrong.reserve(hint.mistakes.size());
  for (const int variable : hint.mistakes) wrong.push_back(record.puzzle->logic().name(variable));
  if (!wrong.empty())
    return cat(heading, say("hint.mistakes", listed(wrong), wrong.size()), "\n\n");
  if (hint.steps.empty()) return cat(heading, say("hint.finished"), "\n\n");
  const gridsmith::Hint told = public_hint(*record.puzzle, *record.solution(), hint);
  return cat(heading, told.where, "\n",
             strength >= Strength::kTechnique ? told.technique + "\n" : "",
             strength == Strength::kSteps ? numbered(hint.steps) : "", "\n");
}

}  // namespace gridsmith::internal
